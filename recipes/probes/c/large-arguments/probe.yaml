description: A structure of 256 KB is passed by value, between other arguments
program: { sources: [main.c] }
