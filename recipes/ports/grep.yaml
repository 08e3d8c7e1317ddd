# yaml-language-server: $schema=../../schemas/port.json
version: 1
description: GNU grep

source:
  version: "3.8"
  license: GPL-3.0-or-later
  archives:
    - sha256: 498d7cc1b4fb081904d87343febb73475cf771e424fb7e6141aff66013abc382
      root: grep-3.8
      mirrors: [https://ftp.gnu.org/gnu/grep/grep-3.8.tar.xz, apt-source:grep]

build:
  system: autotools
  options: [--disable-nls]

test:
  run: |
    printf 'Été\nhiver\nabab\n' >words
    [ "$(LC_ALL=C.UTF-8 $XTC_RUN ${ports}/bin/grep -ic 'éT.$' words)" = 1 ]
    mkdir -p tree/deep
    cp words tree/deep
    [ "$($XTC_RUN ${ports}/bin/grep -rnE '(ab)\1' tree)" = tree/deep/words:3:abab ]
  suite:
    run: ${host.make} -k -j ${jobs} -C tests check
    passes: 90
    failures:
      - cause: To tell a stack overflow from another fault, gnulib reads IRIX's /proc, which the simulator lacks.
        tests: [stack-overflow]
