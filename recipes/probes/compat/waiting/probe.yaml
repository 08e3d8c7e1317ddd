description: pselect misses no signal, and a handler and a context use the stacks that they are given
program: { sources: [main.c] }
