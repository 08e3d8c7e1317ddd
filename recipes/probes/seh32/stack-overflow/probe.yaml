version: 1
# Not for x86-64: the one page that Wine 8.0 leaves is too little for its own dispatcher there.
description: A stack overflow is caught
program: { sources: [main.c] }
