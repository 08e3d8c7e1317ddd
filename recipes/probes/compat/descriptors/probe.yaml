description: A descriptor crosses a socket in a control message
needs: [descriptors]
program: { sources: [main.c] }
