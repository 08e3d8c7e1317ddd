# yaml-language-server: $schema=../../schemas/port.json
version: 1
description: Perl's regular expressions

source:
  version: "10.42"
  license: BSD-3-Clause WITH PCRE2-exception
  archives:
    - sha256: c33b418e3b936ee3153de2c61cc638e7e4fe3156022a5c77d0711bcbb9d64f1f
      root: pcre2-10.42
      mirrors: [https://github.com/PCRE2Project/pcre2/releases/download/pcre2-10.42/pcre2-10.42.tar.gz, apt-source:pcre2]

build:
  system: autotools
  options: [--disable-static]

test:
  run: |
    $XTC_RUN ${ports}/bin/pcre2test -q ${source}/testdata/testinput1 | cmp - ${source}/testdata/testoutput1
  suite:
    passes: 3
