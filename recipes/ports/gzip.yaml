# yaml-language-server: $schema=../../schemas/port.json
version: 1
description: GNU gzip

source:
  version: "1.12"
  license: GPL-3.0-or-later
  archives:
    - sha256: ce5e03e519f637e1f814011ace35c4f87b33c0bbabeec35baf5fbd3479e91956
      root: gzip-1.12
      mirrors: [https://ftp.gnu.org/gnu/gzip/gzip-1.12.tar.xz, apt-source:gzip]

build:
  system: autotools

test:
  run: |
    seq 100000 >numbers
    $XTC_RUN ${ports}/bin/gzip --keep numbers
    gzip -dc numbers.gz | cmp - numbers
    $XTC_RUN ${ports}/bin/gzip -dc numbers.gz | cmp - numbers
  suite:
    run: ${host.make} -k -j ${jobs} -C tests check
    passes: 25
    failures:
      - cause: The test needs a date that a 32-bit time_t cannot hold.
        tests: [timestamp]
