# yaml-language-server: $schema=../../schemas/port.json
version: 1
description: Tells builds about installed libraries

source:
  version: 1.8.1
  license: ISC
  archives:
    - sha256: 644361ada2942be05655d4452eb018791647c31bba429b287f1f68deb2dc6840
      root: pkgconf-1.8.1
      mirrors: [https://distfiles.ariadne.space/pkgconf/pkgconf-1.8.1.tar.xz, apt-source:pkgconf]

build:
  system: autotools
  options: [--disable-static]

test:
  requires:
    kyua: { purpose: runs the suite, program: [kyua], apt: [kyua] }
    atf: { purpose: is what the suite is written in, program: [atf-sh], apt: [atf-sh] }
  run: |
    export PKG_CONFIG_LIBDIR=${source}/tests/lib1
    [ "$($XTC_RUN ${ports}/bin/pkgconf --cflags --libs bar | xargs)" = "-fPIC -I/test/include/foo -L/test/lib -lbar -lfoo" ]
  suite:
    run: |
      unset $${!PKG_CONFIG@}
      ${host.make} check | sed -E 's/^(\S+) +-> +passed.*/PASS: \1/; s/^(\S+) +-> +skipped.*/SKIP: \1/; s/^(\S+) +-> +(failed|broken).*/FAIL: \1/'
    passes: 123
