description: A program's own operator new and operator delete serve the C++ libraries too
program: { sources: [main.cpp] }
