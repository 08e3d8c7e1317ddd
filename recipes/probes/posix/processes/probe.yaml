description: fork, exec, pipes, select and wait statuses work
program: { sources: [main.c] }
