description: An undefined weak symbol is null, even in a moved DSO, unless something loaded defines it
libraries:
  - { name: libprovider.so, sources: [provider.c] }
  - name: libweak.so
    sources: [library.c]
    flags: ["-Wl,--image-base=${programBase}"]
    link: [libprovider.so]
program: { sources: [main.c], link: [libweak.so] }
