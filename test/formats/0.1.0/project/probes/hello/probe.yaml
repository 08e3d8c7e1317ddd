version: 1
description: A program gets its argument, its input and its library
libraries:
  - { name: libthree.so, sources: [three.c] }
program: { sources: [main.c], flags: ["-DABI=\"${abi}\""], link: [libthree.so] }
args: [hello]
stdin: x
status: 3
