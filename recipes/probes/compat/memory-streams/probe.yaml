description: Streams in memory show their contents when they are flushed
program: { sources: [main.c] }
