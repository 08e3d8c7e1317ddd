description: long double functions avoid SGI's, and fenv.h drives the FPU's rounding mode and flags
program: { sources: [main.c], flags: [-fno-builtin] }
