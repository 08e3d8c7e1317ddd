description: Character classes, locale data and error numbers agree with libc
program: { sources: [main.c], flags: [-fno-builtin] }
