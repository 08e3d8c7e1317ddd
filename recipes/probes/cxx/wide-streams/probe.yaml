description: Wide streams and wide strings convert, read and write
program: { sources: [main.cpp] }
stdin: "wide 42\n"
