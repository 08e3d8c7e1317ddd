description: With threads, the *at functions leave the current directory alone
needs: [threads, descriptors]
program: { sources: [main.c] }
