# yaml-language-server: $schema=../../schemas/port.json
version: 1
description: Xlib's side of the common extensions

source:
  version: 1.3.4
  license: MIT
  archives:
    - sha256: 8ef0789f282826661ff40a8eef22430378516ac580167da35cc948be9041aac1
      root: libXext-1.3.4
      mirrors: [https://www.x.org/releases/individual/lib/libXext-1.3.4.tar.gz, apt-source:libxext]

needs: [libx11]

build:
  system: autotools
  options: [--disable-static, --disable-malloc0returnsnull, --disable-specs]

test:
  requires:
    xvfb: { purpose: is the display of the test, program: [Xvfb], apt: [xvfb] }
  inputs: { workload: x11/shape.c, display: x11/display.sh }
  run: |
    . ${inputs.display} ${ports}
    $CC ${inputs.workload} $($PKG_CONFIG --cflags --libs xext x11) -o workload
    $XTC_RUN ./workload
