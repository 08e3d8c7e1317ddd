description: A C program opens a C++ library twice, and an exception crosses the program's own frame
libraries:
  - { name: libplugin.so, sources: [plugin.cpp], flags: ["-Wl,--image-base=${programBase}"] }
program: { sources: [main.c] }
