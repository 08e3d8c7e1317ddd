description: The first definition of a symbol wins in every DSO, and a function has one address
libraries:
  - { name: libsecond.so, sources: [second.c], flags: ["-Wl,--image-base=${programBase}"] }
  - { name: libfirst.so, sources: [first.c], flags: ["-Wl,--image-base=${programBase}"] }
program: { sources: [main.c], link: [libfirst.so, libsecond.so] }
