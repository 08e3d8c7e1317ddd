description: std::format and std::print
program: { sources: [main.cpp], flags: [-std=c++23, -O0] }
