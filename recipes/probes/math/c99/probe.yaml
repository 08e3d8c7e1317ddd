description: C99's real and complex functions give C99's results, special values and errno included
program: { sources: [main.c], flags: [-fno-builtin] }
