description: Offsets and sizes reach beyond 4 GiB, where off_t can
program: { sources: [main.c] }
