description: A program linked with -static-libstdc++ has streams, and unwinds through a C library
libraries:
  - { name: librelay.so, sources: [relay.c], flags: ["-Wl,--image-base=${programBase}"] }
program: { sources: [main.cpp], flags: [-static-libstdc++], link: [librelay.so] }
