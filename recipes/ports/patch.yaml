# yaml-language-server: $schema=../../schemas/port.json
version: 1
description: GNU patch

source:
  version: 2.7.6
  license: GPL-3.0-or-later
  archives:
    - sha256: ac610bda97abe0d9f6b7c963255a11dcb196c25e337c61f94e4778d632f1d8fd
      root: patch-2.7.6
      mirrors: [https://ftp.gnu.org/gnu/patch/patch-2.7.6.tar.xz, apt-source:patch]

build:
  system: autotools

test:
  run: |
    mkdir tree
    seq 1000 >tree/old
    seq 3 2 1200 >new
    { diff -u tree/old new || [ $? = 1 ]; } | $XTC_RUN ${ports}/bin/patch tree/old
    cmp tree/old new
  suite:
    run: ${host.make} -k -j ${jobs} -C tests check
    passes: 42
