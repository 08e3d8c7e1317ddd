# yaml-language-server: $schema=../../schemas/port.json
version: 1
description: GNU awk

source:
  version: 5.2.1
  license: GPL-3.0-or-later
  archives:
    - sha256: 673553b91f9e18cc5792ed51075df8d510c9040f550a6f74e09c9add243a7e4f
      root: gawk-5.2.1
      mirrors: [https://ftp.gnu.org/gnu/gawk/gawk-5.2.1.tar.xz]
    - sha256: 2337a0283b180ec1b9c727973a34781c6478b3ae9bcbdcca0a4dc49861d75a65
      root: gawk-5.2.1
      mirrors: [apt-source:gawk]

build:
  system: autotools
  options: [--disable-nls]
  # Debian's archive has no manuals, from which awklib is made.
  prepare: |
    echo 'all install:' | tee doc/Makefile.in >awklib/Makefile.in

test:
  run: |
    program='{ sum += sqrt($1); last[$1 % 7] = $1 } END { printf "%.3f %d %s", sum, last[3], toupper("é") }'
    [ "$(seq 1000 | LC_ALL=C.UTF-8 $XTC_RUN ${ports}/bin/gawk "$program")" = "21097.456 997 É" ]
  suite:
    run: |
      cd test
      names=$(${host.make} -s --eval='names: ; @echo $(BASIC_TESTS) $(UNIX_TESTS) $(GAWK_EXT_TESTS) $(MACHINE_TESTS) $(SHLIB_TESTS)' names)
      xtc-each -j ${jobs} 'make -s $1 && ! cat _$1 2>/dev/null' $names
    passes: 550
    failures:
      - cause: The test needs a controlling terminal.
        tests: [pty1]
      - cause: The order of its output depends on which of two processes is quicker.
        tests: [clos1way2, clos1way6]
