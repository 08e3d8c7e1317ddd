description: Semaphores, queues, timers, queued signals and asynchronous I/O have the layouts that the headers say
needs: [kernel]
program: { sources: [main.c] }
