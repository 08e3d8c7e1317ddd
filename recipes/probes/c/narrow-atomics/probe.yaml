description: Atomic minimum and maximum work on each byte and half of a word, and leave the rest
program: { sources: [main.c] }
