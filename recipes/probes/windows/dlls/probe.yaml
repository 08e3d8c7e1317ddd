version: 1
description: DLLs are imported and loaded, with data, constructors, TLS and C++ exceptions
libraries:
  - { name: counter.dll, sources: [counter.cpp] }
  - { name: plugin.dll, sources: [plugin.c] }
program: { sources: [main.cpp], link: [counter.dll] }
