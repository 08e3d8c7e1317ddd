version: 1
description: A C++ exception can leave a filter, or a __finally that runs during unwinding
program: { sources: [main.cpp] }
