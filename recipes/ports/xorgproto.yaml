# yaml-language-server: $schema=../../schemas/port.json
version: 1
description: The headers of X11's protocols

source:
  version: "2024.1"
  license: MIT
  archives:
    - sha256: 4f6b9b4faf91e5df8265b71843a91fc73dc895be6210c84117a996545df296ce
      root: xorgproto-2024.1
      mirrors: [https://www.x.org/releases/individual/proto/xorgproto-2024.1.tar.gz, apt-source:xorgproto/trixie]

build:
  system: autotools
  options: [--disable-specs]

test:
  inputs: { workload: x11/protocol.c }
  run: |
    $CC ${inputs.workload} $($PKG_CONFIG --cflags --libs xproto) -o workload
    $XTC_RUN ./workload
