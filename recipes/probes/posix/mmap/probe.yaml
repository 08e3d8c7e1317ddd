description: Files and /dev/zero are mapped, and a protected page faults at its address
program: { sources: [main.c] }
