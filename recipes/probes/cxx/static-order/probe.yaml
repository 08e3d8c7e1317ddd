description: Static objects are built by dependency and priority across DSOs, and destroyed in reverse
libraries:
  - { name: libbase.so, sources: [base.cpp], flags: ["-Wl,--image-base=${programBase}"] }
  - name: libmiddle.so
    sources: [middle.cpp]
    flags: ["-Wl,--image-base=${programBase}"]
    link: [libbase.so]
program: { sources: [main.cpp], link: [libmiddle.so, libbase.so] }
