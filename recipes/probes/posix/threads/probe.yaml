description: Threads have their own errno and keys, and locks and conditions work
needs: [threads]
program: { sources: [main.c] }
