description: A pseudo-terminal edits lines, goes raw, and keeps its speed and size
needs: [terminals]
program: { sources: [main.c] }
