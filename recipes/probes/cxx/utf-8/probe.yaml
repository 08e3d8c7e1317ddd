description: std::locale converts and classifies UTF-8
program: { sources: [main.cpp] }
