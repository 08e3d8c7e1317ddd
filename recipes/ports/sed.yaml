# yaml-language-server: $schema=../../schemas/port.json
version: 1
description: GNU sed

source:
  version: "4.9"
  license: GPL-3.0-or-later
  archives:
    - sha256: 6e226b732e1cd739464ad6862bd1a1aba42d7982922da7a53519631d24975181
      root: sed-4.9
      mirrors: [https://ftp.gnu.org/gnu/sed/sed-4.9.tar.xz, apt-source:sed]

build:
  system: autotools
  options: [--disable-nls]

test:
  run: |
    printf 'été one\nété two\n' >words
    LC_ALL=C.UTF-8 $XTC_RUN ${ports}/bin/sed -i -E '1!G;h;$!d;s/(.)t/\U\1/g' words
    [ "$(xargs <words)" = "Éé wo Éé one" ]
  suite:
    run: ${host.make} -k -j ${jobs} check SUBDIRS=.
    passes: 59
