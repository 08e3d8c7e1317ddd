version: 1
description: Every filter runs before any __finally, and every way out of a block closes it
program: { sources: [main.c] }
