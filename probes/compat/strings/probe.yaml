description: The string and memory functions that IRIX lacks
program: { sources: [main.c], flags: [-fno-builtin] }
