description: Linker flags meant for Linux, and LTO, still give files that load
libraries:
  - name: libhabit.so
    sources: [library.c]
    flags:
      - -Wl,--image-base=${programBase}
      - -Wl,-z,relro,-z,now,-z,noexecstack,-z,separate-code,-z,pack-relative-relocs
      - -Wl,-z,max-page-size=4096,--hash-style=gnu,--enable-new-dtags,--build-id
      - -Wl,--gc-sections,--icf=all,-s,-Bsymbolic,--exclude-libs,ALL
program:
  sources: [main.c]
  flags: [-flto, "-Wl,-z,relro,-z,now,--hash-style=both,--gc-sections,--as-needed,-s"]
  link: [libhabit.so]
