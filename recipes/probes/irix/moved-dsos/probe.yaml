description: Every kind of pointer is right in two DSOs that rld has to move
libraries:
  - { name: libb.so, sources: [libb.c], flags: ["-Wl,--image-base=${programBase}"] }
  - name: liba.so
    sources: [liba.c]
    flags: ["-Wl,--image-base=${programBase}"]
    link: [libb.so]
program: { sources: [main.c], link: [liba.so, libb.so] }
