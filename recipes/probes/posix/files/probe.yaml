description: Descriptors, streams and the fields of struct stat agree with libc
program: { sources: [main.c] }
