description: Arguments, environment, standard input and exit status pass through crt1.o
program: { sources: [main.c] }
args: [one, two words, ""]
stdin: "first line\n12 34\n"
status: 42
