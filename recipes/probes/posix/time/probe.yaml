description: Dates, time zones, clocks and resource limits agree with libc
program: { sources: [main.c] }
