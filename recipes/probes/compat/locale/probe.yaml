description: Locale objects and the _l functions, in the C locale
program: { sources: [main.c], flags: [-fno-builtin] }
