# yaml-language-server: $schema=../../schemas/port.json
version: 1
description: The Athena widgets

source:
  version: 1.0.16
  license: MIT
  archives:
    - sha256: 012f90adf8739f2f023d63a5fee1528949cf2aba92ef7ac1abcfc2ae9cf28798
      root: libXaw-1.0.16
      mirrors: [https://www.x.org/releases/individual/lib/libXaw-1.0.16.tar.gz, apt-source:libxaw/trixie]

needs: [libxmu, libxpm]

build:
  system: autotools
  options: [--disable-static, --disable-specs, --disable-xaw6]

test:
  requires:
    xvfb: { purpose: is the display of the test, program: [Xvfb], apt: [xvfb] }
  inputs: { workload: x11/athena.c, display: x11/display.sh }
  run: |
    . ${inputs.display} ${ports}
    $CC ${inputs.workload} $($PKG_CONFIG --cflags --libs xaw7) -o workload
    $XTC_RUN ./workload
