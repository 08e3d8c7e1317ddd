# yaml-language-server: $schema=../../schemas/port.json
version: 1
description: A build tool

source:
  version: 1.11.1
  license: Apache-2.0
  archives:
    - sha256: 31747ae633213f1eda3842686f83c2aa1412e0f5691d1c14dbbcc67fe7400cea
      root: ninja-1.11.1
      mirrors: [https://github.com/ninja-build/ninja/archive/refs/tags/v1.11.1.tar.gz, apt-source:ninja-build]

build:
  system: cmake

test:
  run: |
    mkdir project
    printf 'rule say\n command = echo $out $in >$out\nbuild a: say\nbuild b: say\nbuild c: say a b\n' >project/build.ninja
    $XTC_RUN ${ports}/bin/ninja -C project
    [ "$(cat project/c)" = "c a b" ]
    $XTC_RUN ${ports}/bin/ninja -C project | grep 'no work to do'
  suite:
    passes: 1
