# yaml-language-server: $schema=../../schemas/port.json
version: 1
description: An XML parser, with xmllint

source:
  version: 2.9.14
  license: MIT
  archives:
    - sha256: 60d74a257d1ccec0475e749cba2f21559e48139efba6ff28224357c7c798dfee
      root: libxml2-2.9.14
      mirrors: [https://download.gnome.org/sources/libxml2/2.9/libxml2-2.9.14.tar.xz]
    - sha256: 4fe913dec8b1ab89d13b489b419a8203176ea39e931eaa0d25b17eafb9c279e9
      root: libxml2-2.9.14
      mirrors: [apt-source:libxml2]

build:
  system: autotools
  options: [--disable-static, --without-python]

test:
  run: |
    echo '<a><b n="1">x</b><b n="2">é</b></a>' >in.xml
    [ "$($XTC_RUN ${ports}/bin/xmllint --xpath 'string(//b[@n=2])' in.xml)" = é ]
  suite:
    run: |
      ${host.make} -j ${jobs} runtest testrecurse testapi testchar testdict
      ln -sf ${source}/{test,result} .
      xtc-each -j ${jobs} './$1' runtest testrecurse testapi testchar testdict
    passes: 4
    failures:
      - cause: Debian's archive lacks the files of test/threads. The other 507 tests of this program pass.
        tests: [runtest]
