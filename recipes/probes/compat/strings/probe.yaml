description: The string, path and option functions that IRIX lacks
program: { sources: [main.c], flags: [-fno-builtin] }
