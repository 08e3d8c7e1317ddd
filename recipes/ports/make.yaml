# yaml-language-server: $schema=../../schemas/port.json
version: 1
description: GNU make

source:
  version: "4.3"
  license: GPL-3.0-or-later
  archives:
    - sha256: e05fdde47c5f7ca45cb697e973894ff4f5d79e13b750ed57d7b66d8defc78e19
      root: make-4.3
      mirrors: [https://ftp.gnu.org/gnu/make/make-4.3.tar.gz]
    - sha256: be4c17542578824e745f83bcd2a9ba264206187247cb6a5f5df99b0a9d1f9047
      root: make-dfsg-4.3
      mirrors: [apt-source:make-dfsg]

requires:
  autopoint: { purpose: makes the configure script of make, program: [autopoint], apt: [autopoint] }
  automake: { purpose: makes the configure script of make, program: [automake], apt: [automake] }

build:
  system: autotools
  options: [--disable-nls, --without-guile]
  targets: [man_MANS=, install]
  # Debian's archive has no manual and no configure script, and names Makefile twice.
  prepare: |
    if [ ! -e doc/make.texi ]; then
      sed -i 's|po/Makefile.in Makefile|po/Makefile.in|' configure.ac
      autoreconf --install --force
    fi

test:
  requires:
    perl: { purpose: runs the suite, program: [perl], apt: [perl] }
  run: |
    printf 'all: a b ; cat $^ >$@\na b: ; echo $(subst a,x,$@) >$@\n' >rules
    $XTC_RUN ${ports}/bin/make -j2 -f rules
    [ "$(xargs <all)" = "x b" ]
    $XTC_RUN ${ports}/bin/make -q -f rules
  suite:
    run: |
      # Its driver clears the environment, and with it the way to the simulator.
      sed -i "s/'PURIFYOPTIONS',/& grep(\/^(XTC_|LD_PRELOAD)\/, keys %ENV),/" ${source}/tests/test_driver.pl
      ${host.make} check-regression | sed -E 's/^(\S+) \.+ ok .*/PASS: \1/; s/^(\S+) \.+ N\/A.*/SKIP: \1/; s/^(\S+) \.+ .*/FAIL: \1/'
    passes: 122
    failures:
      - cause: The test depends on the order of parallel jobs, which emulation changes.
        tests: [features/output-sync]
      - cause: The test depends on the order of a hash table, which differs on a big-endian machine.
        tests: [features/vpathplus]
      - cause: The test depends on the load of the machine.
        tests: [options/dash-l]
