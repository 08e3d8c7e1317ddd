# yaml-language-server: $schema=../../schemas/port.json
version: 1
description: Copies only what differs

source:
  version: 3.2.7
  license: GPL-3.0-or-later
  archives:
    - sha256: 4e7d9d3f6ed10878c58c5fb724a67dacf4b6aac7340b13e488fb2dc41346f2bb
      root: rsync-3.2.7
      mirrors: [https://download.samba.org/pub/rsync/src/rsync-3.2.7.tar.gz, apt-source:rsync]

build:
  system: autotools
  options: [--disable-acl-support, --disable-openssl, --disable-xxhash, --disable-zstd, --disable-lz4, --disable-md2man]

test:
  run: |
    mkdir -p from/deep to
    seq 50000 >from/deep/numbers
    ln -s deep/numbers from/link
    touch to/stale
    $XTC_RUN ${ports}/bin/rsync -az --delete from/ to
    echo more >>from/deep/numbers
    $XTC_RUN ${ports}/bin/rsync -a --no-whole-file from/ to
    diff -r --no-dereference from to
  suite:
    run: |
      ${host.make} check | sed -E 's/^(PASS|SKIP|XFAIL|FAIL) +(\S+).*/\1: \2/'
    passes: 34
    failures:
      - cause: The test needs fakeroot, which cannot be loaded into a program of the target.
        tests: [devices]
      - cause: IRIX cannot set the time of a symbolic link.
        tests: [itemize]
