# yaml-language-server: $schema=../../schemas/port.json
version: 1
description: The utilities that X.Org's own programs share

source:
  version: 1.1.3
  license: MIT
  archives:
    - sha256: 5bd9d4ed1ceaac9ea023d86bf1c1632cd3b172dce4a193a72a94e1d9df87a62e
      root: libXmu-1.1.3
      mirrors: [https://www.x.org/releases/individual/lib/libXmu-1.1.3.tar.gz, apt-source:libxmu]

needs: [libxext, libxt]

build:
  system: autotools
  options: [--disable-static, --disable-docs]

test:
  requires:
    xvfb: { purpose: is the display of the test, program: [Xvfb], apt: [xvfb] }
  inputs: { workload: x11/atoms.c, display: x11/display.sh }
  run: |
    . ${inputs.display} ${ports}
    $CC ${inputs.workload} $($PKG_CONFIG --cflags --libs xmu) -o workload
    $XTC_RUN ./workload
