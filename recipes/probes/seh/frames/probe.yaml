version: 1
description: Handlers see arguments, aligned locals and alloca's memory, in any thread or fiber
program: { sources: [main.c] }
