description: System V's queues, semaphores and shared memory have the layouts that the headers guess
needs: [kernel]
program: { sources: [main.c] }
