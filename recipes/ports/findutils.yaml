# yaml-language-server: $schema=../../schemas/port.json
version: 1
description: GNU's find and xargs

source:
  version: 4.9.0
  license: GPL-3.0-or-later
  archives:
    - sha256: a2bfb8c09d436770edc59f50fa483e785b161a3b7b9d547573cb08065fd462fe
      root: findutils-4.9.0
      mirrors: [https://ftp.gnu.org/gnu/findutils/findutils-4.9.0.tar.xz, apt-source:findutils]

build:
  system: autotools
  options: [--disable-nls]

test:
  requires:
    dejagnu: { purpose: runs the suite, program: [runtest], apt: [dejagnu] }
  run: |
    mkdir -p tree/deep
    touch tree/a.c tree/deep/{b.c,c.h}
    [ "$($XTC_RUN ${ports}/bin/find tree -name '*.c' -print0 | sort -z | $XTC_RUN ${ports}/bin/xargs -0 echo)" = "tree/a.c tree/deep/b.c" ]
  suite:
    run: |
      ${host.make} -k -j ${jobs} check-TESTS || true
      for folder in find xargs; do ${host.make} -C $folder/testsuite check RUNTESTFLAGS=--all || true; done
    passes: 598
