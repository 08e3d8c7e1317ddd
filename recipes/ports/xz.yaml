# yaml-language-server: $schema=../../schemas/port.json
version: 1
description: XZ Utils, with threads

source:
  version: 5.4.1
  license: LicenseRef-public-domain AND GPL-2.0-or-later
  archives:
    - sha256: 5d9827aa1875b21c288f78864bb26d2650b436ea8d2cad364e4921eb6266a5a5
      root: xz-5.4.1
      mirrors: [https://tukaani.org/xz/xz-5.4.1.tar.xz, apt-source:xz-utils]

build:
  system: autotools
  options: [--disable-static, --disable-nls, --disable-doc]

test:
  run: |
    seq 100000 >numbers
    $XTC_RUN ${ports}/bin/xz -1 -T2 --block-size=100KiB --keep numbers
    xz -dc numbers.xz | cmp - numbers
    $XTC_RUN ${ports}/bin/xz -dc numbers.xz | cmp - numbers
  suite:
    run: ${host.make} -k -j ${jobs} -C tests check
    passes: 17
