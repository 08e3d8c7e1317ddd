description: The smaller guesses of the headers hold
needs: [kernel, terminals]
program: { sources: [main.c] }
