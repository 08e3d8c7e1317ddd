# yaml-language-server: $schema=../../schemas/port.json
version: 1
description: X11's session management

source:
  version: 1.2.6
  license: MIT
  archives:
    - sha256: 166b4b50d606cdd83f1ddc61b5b9162600034f848b3e32ccbb0e63536b7d6cdd
      root: libSM-1.2.6
      mirrors: [https://www.x.org/releases/individual/lib/libSM-1.2.6.tar.gz, apt-source:libsm/trixie]

needs: [libice]

build:
  system: autotools
  options: [--disable-static, --disable-docs, --without-libuuid]

test:
  inputs: { workload: x11/session.c }
  run: |
    $CC ${inputs.workload} $($PKG_CONFIG --cflags --libs sm ice) -o workload
    $XTC_RUN ./workload
