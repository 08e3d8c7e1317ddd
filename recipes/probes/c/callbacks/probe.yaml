description: libc calls back through qsort, and longjmp leaves it with registers and buffers intact
program: { sources: [main.c] }
