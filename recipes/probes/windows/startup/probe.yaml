version: 1
description: Arguments, standard input and exit status pass through, and large frames are probed
program: { sources: [main.c] }
args: [one, two words, "", "a \"quote\" and a \\"]
stdin: "12 2.5\n"
status: 42
