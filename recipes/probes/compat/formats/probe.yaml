description: printf and scanf have C99's conversions and return values, which IRIX's lack
program: { sources: [main.c], flags: [-fno-builtin] }
stdin: "7 0x1p-2 word\n8\nfirst line\nleft;right"
