description: Directories are made, listed, matched and removed
program: { sources: [main.c] }
