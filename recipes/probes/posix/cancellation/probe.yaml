description: A cancelled thread runs its handlers, and the attributes of threads have the numbers that the headers guess
needs: [threads]
program: { sources: [main.c] }
