description: Atomics of every size work, and a DSO shares the program's locks
libraries:
  - { name: libcounter.so, sources: [counter.cpp] }
program: { sources: [main.cpp], link: [libcounter.so] }
