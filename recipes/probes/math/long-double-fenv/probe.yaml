description: long double reaches libm's functions whole, and fenv.h drives the FPU's rounding mode and flags
program: { sources: [main.c], flags: [-fno-builtin] }
