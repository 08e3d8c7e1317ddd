# yaml-language-server: $schema=../../schemas/port.json
version: 1
description: GNU's diff and cmp

source:
  version: "3.8"
  license: GPL-3.0-or-later
  archives:
    - sha256: a6bdd7d1b31266d11c4f4de6c1b748d4607ab0231af5188fc2533d0ae2438fec
      root: diffutils-3.8
      mirrors: [https://ftp.gnu.org/gnu/diffutils/diffutils-3.8.tar.xz, apt-source:diffutils]

build:
  system: autotools
  options: [--disable-nls]

test:
  run: |
    seq 1000 >old
    seq 3 2 1200 >new
    { $XTC_RUN ${ports}/bin/diff -u old new || [ $? = 1 ]; } | patch old
    $XTC_RUN ${ports}/bin/cmp old new
  suite:
    run: ${host.make} -k -j ${jobs} -C tests check
    passes: 19
