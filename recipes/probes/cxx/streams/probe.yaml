description: iostreams, string streams and file streams read, write and seek
program: { sources: [main.cpp] }
stdin: "12 2.5e3 word\n"
