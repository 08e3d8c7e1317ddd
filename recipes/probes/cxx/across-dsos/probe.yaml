description: Exceptions and dynamic_cast cross moved DSOs, a C frame and dlopen
libraries:
  - { name: libshapes.so, sources: [shapes.cpp], flags: ["-Wl,--image-base=${programBase}"] }
  - { name: librelay.so, sources: [relay.c], flags: ["-Wl,--image-base=${programBase}"] }
  - name: libplugin.so
    sources: [plugin.cpp]
    flags: ["-Wl,--image-base=${programBase}"]
    link: [libshapes.so]
program: { sources: [main.cpp], link: [libshapes.so, librelay.so] }
