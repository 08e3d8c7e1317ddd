description: The small functions of BSD and GNU that programs take for granted
program: { sources: [main.c] }
