description: libc allocates with the program's own malloc
program: { sources: [main.c], flags: [-fno-builtin] }
