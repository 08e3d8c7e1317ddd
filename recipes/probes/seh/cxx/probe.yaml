version: 1
description: __try works in C++ and around it, and C++ exceptions pass through it or end in it
libraries:
  - { name: relay.dll, sources: [relay.c] }
program: { sources: [main.cpp], link: [relay.dll] }
