description: A program linked with -E starts, and a plugin binds to its symbols
warnings: [RLD-37]
libraries:
  - { name: libplugin.so, sources: [plugin.c], flags: ["-Wl,--image-base=${programBase}"] }
program: { sources: [main.c], flags: ["-Wl,-E"] }
