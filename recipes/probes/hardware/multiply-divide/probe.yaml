description: Products and quotients in a row are right, which an R4000 gets wrong if they are too close
program: { sources: [main.c] }
