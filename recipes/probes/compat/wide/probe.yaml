description: Restartable conversions, wide memory functions and wide formatted I/O
program: { sources: [main.c], flags: [-fno-builtin] }
stdin: "12 34"
