# yaml-language-server: $schema=../../schemas/port.json
version: 1
description: Calls functions of any signature

source:
  version: 3.4.4
  license: MIT
  archives:
    - sha256: d66c56ad259a82cf2a9dfc408b32bf5da52371500b84745f7fb8b645712df676
      root: libffi-3.4.4
      mirrors: [https://github.com/libffi/libffi/releases/download/v3.4.4/libffi-3.4.4.tar.gz, apt-source:libffi]

build:
  system: autotools
  options: [--disable-static, --disable-docs, --disable-multi-os-directory]

test:
  suite:
    run: |
      export CPATH=$PWD:${source}/include
      cd ${source}/testsuite
      xtc-each -j ${jobs} '$CC -w -O2 $1 -lffi -lm -o $1.run && $1.run' libffi.{call,closures}/*.c
    passes: 153
    failures:
      - cause: The closure stores 32 bits, and libffi for big-endian n32 reads the other half of a 64-bit slot.
        tests: [libffi.closures/cls_pointer_stack.c, libffi.closures/cls_ulong_va.c]
