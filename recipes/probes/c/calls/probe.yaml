description: Floating point, varargs, small structs and 64-bit integers cross the libc boundary
program: { sources: [main.c], flags: [-fno-builtin, -lm] }
