description: Regular expressions report their matches, and glob finds files
program: { sources: [main.c] }
