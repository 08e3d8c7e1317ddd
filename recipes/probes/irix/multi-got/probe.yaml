description: A moved DSO and a program, each with several GOTs, reach every kind of symbol
warnings: [RLD-37]
# A small --mips-got-size gives each file a GOT of its own without 16,000 symbols.
libraries:
  - name: libparts.so
    sources: [one.c, two.c, three.c]
    flags: ["-Wl,--mips-got-size=32,--image-base=${programBase}"]
program: { sources: [main.c, four.c], flags: ["-Wl,--mips-got-size=32"], link: [libparts.so] }
