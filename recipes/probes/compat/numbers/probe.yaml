description: strtod reads hexadecimal, inf and nan, and the widest integers parse
program: { sources: [main.c], flags: [-fno-builtin] }
