description: Exceptions run cleanups, are rethrown and stored, and restore callee-saved registers
program: { sources: [main.cpp], flags: [-std=c++14] }
