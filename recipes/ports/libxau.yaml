# yaml-language-server: $schema=../../schemas/port.json
version: 1
description: Reads X11's authority files

source:
  version: 1.0.11
  license: MIT
  archives:
    - sha256: 3a321aaceb803577a4776a5efe78836eb095a9e44bbc7a465d29463e1a14f189
      root: libXau-1.0.11
      mirrors: [https://www.x.org/releases/individual/lib/libXau-1.0.11.tar.gz, apt-source:libxau/trixie]

needs: [xorgproto]

build:
  system: autotools
  options: [--disable-static]

test:
  suite:
    passes: 1
