# yaml-language-server: $schema=../../schemas/port.json
version: 1
description: Xlib

source:
  version: 1.8.4
  license: MIT
  archives:
    - sha256: efd3a3a43c1f177edc2c205bedb0719b6648203595e54c0b83a32576aeaca7cd
      root: libX11-1.8.4
      mirrors: [https://www.x.org/releases/individual/lib/libX11-1.8.4.tar.gz, apt-source:libx11]

needs: [libxcb, xtrans]

build:
  system: autotools
  options: [--disable-static, --disable-malloc0returnsnull, --disable-specs, --disable-xf86bigfont, --disable-loadable-xcursor, CC_FOR_BUILD=cc, LIBS=-lpthread, "--with-keysymdefdir=${ports}/include/X11"]

test:
  requires:
    xvfb: { purpose: is the display of the test, program: [Xvfb], apt: [xvfb] }
  inputs: { workload: x11/xlib.c, display: x11/display.sh }
  run: |
    . ${inputs.display} ${ports}
    $CC ${inputs.workload} $($PKG_CONFIG --cflags --libs x11) -o workload
    $XTC_RUN ./workload
