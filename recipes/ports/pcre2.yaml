# yaml-language-server: $schema=../../schemas/port.json
version: 1
description: PCRE2 10.42

source:
  archives:
    - sha256: c33b418e3b936ee3153de2c61cc638e7e4fe3156022a5c77d0711bcbb9d64f1f
      root: pcre2-10.42
      mirrors: [apt-source:pcre2]

build:
  system: autotools
  options: [--disable-static]

test:
  run: |
    $XTC_RUN ${ports}/bin/pcre2test -q ${source}/testdata/testinput1 | cmp - ${source}/testdata/testoutput1
