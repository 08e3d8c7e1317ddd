# yaml-language-server: $schema=../../schemas/port.json
version: 1
description: The X toolkit, on which Motif and Athena rest

source:
  version: 1.2.1
  license: MIT
  archives:
    - sha256: 6da1bfa9dd0ed87430a5ce95b129485086394df308998ebe34d98e378e3dfb33
      root: libXt-1.2.1
      mirrors: [https://www.x.org/releases/individual/lib/libXt-1.2.1.tar.gz, apt-source:libxt]

needs: [libx11, libsm]

build:
  system: autotools
  options: [--disable-static, --disable-malloc0returnsnull, --disable-specs, --disable-unit-tests, CC_FOR_BUILD=cc, LIBS=-lpthread]

test:
  requires:
    xvfb: { purpose: is the display of the test, program: [Xvfb], apt: [xvfb] }
  inputs: { workload: x11/toolkit.c, display: x11/display.sh }
  run: |
    . ${inputs.display} ${ports}
    $CC ${inputs.workload} $($PKG_CONFIG --cflags --libs xt) -o workload
    $XTC_RUN ./workload
