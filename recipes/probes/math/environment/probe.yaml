description: Under FENV_ACCESS, arithmetic follows the rounding mode and raises its own flags
program: { sources: [main.c], flags: [-lm] }
