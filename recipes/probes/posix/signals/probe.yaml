description: Handlers, masks, siginfo and siglongjmp agree with libc
program: { sources: [main.c] }
