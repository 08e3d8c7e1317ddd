description: fopen has the modes x and e, and wait4, getprogname and strsignal work
program: { sources: [main.c] }
