description: The first user and group are found by name and by number, and limits can be set
program: { sources: [main.c] }
