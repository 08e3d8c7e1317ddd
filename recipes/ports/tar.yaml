# yaml-language-server: $schema=../../schemas/port.json
version: 1
description: GNU tar

source:
  version: "1.34"
  license: GPL-3.0-or-later
  archives:
    - sha256: 63bebd26879c5e1eea4352f0d03c991f966aeb3ddeb3c7445c902568d5411d28
      root: tar-1.34
      mirrors: [https://ftp.gnu.org/gnu/tar/tar-1.34.tar.xz]
    - sha256: 7d57029540cb928394defb3b377b3531237c947e795b51aa8acac0c5ba0e4844
      root: tar-1.34+dfsg
      mirrors: [apt-source:tar]

build:
  system: autotools
  options: [--disable-nls, FORCE_UNSAFE_CONFIGURE=1]

test:
  run: |
    mkdir -p from/deep to
    seq 5000 >from/deep/numbers
    ln -s deep/numbers from/link
    $XTC_RUN ${ports}/bin/tar -cf all.tar -C from .
    tar -df all.tar -C from
    $XTC_RUN ${ports}/bin/tar -xf all.tar -C to
    diff -r --no-dereference from to
  suite:
    run: ${host.make} -k -j ${jobs} -C tests check TESTSUITEFLAGS=-j${jobs}
    passes: 208
    failures:
      - cause: The test needs a date that a 32-bit time_t cannot hold.
        tests: ["time: tricky time stamps"]
      - cause: The shell that starts the simulator needs more descriptors than the test leaves.
        tests: [scarce file descriptors]
