description: Each ordinary way to get a NaN gives a quiet one, also when the compiler folds it
program: { sources: [main.c], flags: [-lm] }
