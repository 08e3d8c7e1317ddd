# yaml-language-server: $schema=../../schemas/port.json
version: 1
description: The transport code that X.Org's libraries include

source:
  version: 1.4.0
  license: MIT
  archives:
    - sha256: 48ed850ce772fef1b44ca23639b0a57e38884045ed2cbb18ab137ef33ec713f9
      root: xtrans-1.4.0
      mirrors: [https://www.x.org/releases/individual/lib/xtrans-1.4.0.tar.gz, apt-source:xtrans]

needs: [xorgproto]

build:
  system: autotools
  options: [--disable-docs]

test:
  inputs: { workload: x11/transport.c }
  run: |
    $CC ${inputs.workload} $($PKG_CONFIG --cflags --libs xtrans xproto) -o workload
    $XTC_RUN ./workload
