description: Maths calls that the optimiser makes up, and that IRIX lacks, link and work
program: { sources: [main.c], flags: [-ffast-math] }
