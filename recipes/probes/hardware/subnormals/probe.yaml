description: Subnormal results are kept, although an R10000 starts a program flushing them to zero
program: { sources: [main.c] }
