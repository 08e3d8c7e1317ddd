description: An exception passes hand-written unwind tables in a library that rld has moved
libraries:
  - { name: librelay.so, sources: [relay.S], flags: ["-Wl,--image-base=${programBase}"] }
program: { sources: [main.cpp], link: [librelay.so] }
