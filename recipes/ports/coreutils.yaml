# yaml-language-server: $schema=../../schemas/port.json
version: 1
description: GNU's ls, cp, sort and the like

source:
  version: "9.1"
  license: GPL-3.0-or-later
  archives:
    - sha256: 61a1f410d78ba7e7f37a5a4f50e6d1320aca33375484a3255eddf17a38580423
      root: coreutils-9.1
      mirrors: [https://ftp.gnu.org/gnu/coreutils/coreutils-9.1.tar.xz, apt-source:coreutils]

build:
  system: autotools
  options: [--disable-nls, FORCE_UNSAFE_CONFIGURE=1]

test:
  run: |
    mkdir -p from/deep
    $XTC_RUN ${ports}/bin/seq 20000 >from/deep/numbers
    $XTC_RUN ${ports}/bin/sort -rn from/deep/numbers | $XTC_RUN ${ports}/bin/tac | cmp - <(seq 20000)
    $XTC_RUN ${ports}/bin/cp -a from to
    $XTC_RUN ${ports}/bin/sha256sum to/deep/numbers | sha256sum --check
    $XTC_RUN ${ports}/bin/rm -r to
    [ ! -e to ]
    [ "$($XTC_RUN ${ports}/bin/date -ud '2001-02-03 +1 day' +%F)" = 2001-02-04 ]
  suite:
    run: |
      # The whole suite would take an hour, so this is every 5th test.
      tests=$(${host.make} -s --eval='names: ; @echo $(all_tests)' names | xargs -n 1 | awk 'NR % 5 == 0' | xargs)
      ${host.make} -k -j ${jobs} check SUBDIRS=. TESTS="$tests"
    passes: 91
    failures:
      - cause: The shell that starts the simulator complains of the removed folder.
        tests: ["tests/ls/removed-directory*"]
