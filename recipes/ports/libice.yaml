# yaml-language-server: $schema=../../schemas/port.json
version: 1
description: The protocol by which X11 clients talk to each other

source:
  version: 1.1.1
  license: MIT
  archives:
    - sha256: 04fbd34a11ba08b9df2e3cdb2055c2e3c1c51b3257f683d7fcf42dabcf8e1210
      root: libICE-1.1.1
      mirrors: [https://www.x.org/releases/individual/lib/libICE-1.1.1.tar.gz, apt-source:libice/trixie]

needs: [xtrans]

build:
  system: autotools
  options: [--disable-static, --disable-docs, --disable-specs]

test:
  inputs: { workload: x11/ice.c }
  run: |
    $CC ${inputs.workload} $($PKG_CONFIG --cflags --libs ice) -o workload
    $XTC_RUN ./workload
