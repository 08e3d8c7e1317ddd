description: std::regex matches, replaces and knows its character classes
program: { sources: [main.cpp], flags: [-O0] }
