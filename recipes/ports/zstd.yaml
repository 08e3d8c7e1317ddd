# yaml-language-server: $schema=../../schemas/port.json
version: 1
description: Zstandard compression

source:
  version: 1.5.4
  license: BSD-3-Clause OR GPL-2.0-only
  archives:
    - sha256: 0f470992aedad543126d06efab344dc5f3e171893810455787d38347343a4424
      root: zstd-1.5.4
      mirrors: [https://github.com/facebook/zstd/releases/download/v1.5.4/zstd-1.5.4.tar.gz]
    - sha256: 8cf4bbb65e77ec348d052c8d6230eba66d435bddf64c8b5be2fcb16880c19953
      root: zstd-1.5.4
      mirrors: [apt-source:libzstd]

build:
  system: cmake
  folder: build/cmake
  options: [-DCMAKE_C_FLAGS=-DPLATFORM_POSIX_VERSION=200112L, -DZSTD_BUILD_STATIC=OFF, -DZSTD_PROGRAMS_LINK_SHARED=ON, -DZSTD_LEGACY_SUPPORT=OFF, -DZSTD_BUILD_TESTS=OFF]

test:
  requires:
    python: { purpose: runs the suite, program: [python3], apt: [python3] }
  run: |
    for file in ${source}/tests/golden-decompression/*.zst; do $XTC_RUN ${ports}/bin/zstd --test "$file"; done
    seq 300000 >numbers
    for level in 1 9 19; do
      $XTC_RUN ${ports}/bin/zstd -$level -T2 <numbers | $XTC_RUN ${ports}/bin/zstd -d | cmp - numbers
    done
  suite:
    run: |
      $CC -O2 -include stdio.h -I${source}/programs ${source}/{tests/datagencli.c,programs/datagen.c} -o datagen
      ${host.python} ${source}/tests/cli-tests/run.py --zstd ${ports}/bin/zstd --zstdgrep ${ports}/bin/zstdgrep --zstdless ${ports}/bin/zstdless --datagen "$PWD"/datagen
    passes: 34
    failures:
      - cause: The test needs the gzip format, and the port is built without zlib.
        tests: ["compression/basic.sh*", "compression/gzip-compat.sh*"]
      - cause: The test needs a window of 1 GiB, which a 32-bit program does not get.
        tests: ["compression/window-resize.sh*"]
