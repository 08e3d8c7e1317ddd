description: The overlay's types and macros, even where _POSIX_C_SOURCE hides IRIX's own
program: { sources: [main.c], flags: [-D_POSIX_C_SOURCE=200809L] }
