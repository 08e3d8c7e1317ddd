# yaml-language-server: $schema=../../schemas/port.json
version: 1
description: Reads and writes XPM images

source:
  version: 3.5.17
  license: MIT
  archives:
    - sha256: 959466c7dfcfcaa8a65055bfc311f74d4c43d9257900f85ab042604d286df0c6
      root: libXpm-3.5.17
      mirrors: [https://www.x.org/releases/individual/lib/libXpm-3.5.17.tar.gz, apt-source:libxpm/trixie]

needs: [libx11]

build:
  system: autotools
  options: [--disable-static, --disable-open-zfile, --disable-unit-tests, --without-localedir]

test:
  # Its own test programs need GLib, so cxpm judges their images.
  suite:
    run: |
      cd ${source}/test/pixmaps
      PATH=${ports}/bin:$PATH xtc-each 'cxpm $1; [ $? = $([[ $1 = good/* ]] && echo 0 || echo 1) ]' good/*.xpm invalid/*.xpm
    passes: 21
