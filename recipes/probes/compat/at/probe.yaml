description: The *at functions and the added flags of open stay with their directory
program: { sources: [main.c] }
