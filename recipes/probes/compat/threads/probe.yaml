description: Barriers, timed locks, monotonic conditions and the threads of C11
needs: [threads]
program: { sources: [main.c] }
