description: posix_spawn sets up a child, and reports why one could not start
needs: [kernel]
program: { sources: [main.c] }
