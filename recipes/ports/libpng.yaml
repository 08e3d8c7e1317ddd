# yaml-language-server: $schema=../../schemas/port.json
version: 1
description: Reads and writes PNG images

source:
  version: 1.6.39
  license: libpng-2.0
  archives:
    - sha256: a00e9d2f2f664186e4202db9299397f851aea71b36a35e74910b8820e380d441
      root: libpng-1.6.39
      mirrors: [https://github.com/glennrp/libpng/archive/refs/tags/v1.6.39.tar.gz, apt-source:libpng1.6]

needs: [zlib]

build:
  system: autotools
  options: [--disable-static]
