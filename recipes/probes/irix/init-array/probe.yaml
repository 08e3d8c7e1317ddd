description: Functions placed in .init_array and .fini_array run in order, though rld ignores those sections
libraries:
  - { name: libarrays.so, sources: [library.c], flags: ["-Wl,--image-base=${programBase}"] }
program: { sources: [main.c], link: [libarrays.so] }
