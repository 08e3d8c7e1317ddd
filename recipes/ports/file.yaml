# yaml-language-server: $schema=../../schemas/port.json
version: 1
description: Tells the type of a file

source:
  version: "5.44"
  license: BSD-2-Clause
  archives:
    - sha256: 3751c7fba8dbc831cb8d7cc8aff21035459b8ce5155ef8b0880a27d028475f3b
      root: file-5.44
      mirrors: [https://astron.com/pub/file/file-5.44.tar.gz, apt-source:file]

build:
  system: autotools
  options: [--disable-shared, --disable-libseccomp, --disable-zlib]
  # It compiles its database with a program of its own version, which the runner starts.
  targets: [install, "FILE_COMPILE=${triple}-run ../src/file"]

test:
  run: |
    $XTC_RUN ${ports}/bin/file -m ${ports}/share/misc/magic.mgc ${ports}/bin/file | grep 'ELF .* MSB executable, MIPS'
  suite:
    run: xtc-each 'make -C tests $1' check
    passes: 1
