description: TCP, UDP and local sockets work on loopback, with select, poll and options
program: { sources: [main.c] }
