description: A pointer cut from a 64-bit value reaches its callee sign-extended, as a real CPU needs
program: { sources: [main.c, inspect.S] }
