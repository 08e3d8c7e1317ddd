# yaml-language-server: $schema=../../schemas/port.json
version: 1
description: The GNU shell

source:
  version: 5.2.15
  license: GPL-3.0-or-later
  archives:
    - sha256: 13720965b5f4fc3a0d4b61dd37e7565c741da9a5be24edc2ae00182fc1b3588c
      root: bash-5.2.15
      mirrors: [https://ftp.gnu.org/gnu/bash/bash-5.2.15.tar.gz]
    - sha256: 7a315bc0e9d90713159e4390ec1096a41e4f33cd8cc3d1a749a8e5ad56600f51
      root: bash-5.2.15
      mirrors: [apt-source:bash]

needs: [ncurses]

build:
  system: autotools
  options: [--disable-nls, --with-curses, CC_FOR_BUILD=cc, bash_cv_job_control_missing=present, bash_cv_sys_named_pipes=present, bash_cv_getcwd_malloc=yes, bash_cv_wexitstatus_offset=8]

test:
  run: |
    cat >script <<'END'
    declare -A seen
    for word in a b a; do ((seen[$word]++)); done
    trap 'echo trapped' USR1; kill -USR1 $$
    (sleep 0.1; echo late) | { read -t 5 line; echo "$line $${seen[a]}"; } & wait $!
    LC_ALL=C.UTF-8; text=é€; printf '%s %.1f %s\n' $${#text} 2.5 $${text^}
    END
    [ "$($XTC_RUN ${ports}/bin/bash script | xargs)" = "trapped late 2 2 2.5 É€" ]
  suite:
    run: |
      ${host.make} recho zecho printenv xcase
      export BUILD_DIR=$PWD THIS_SH=$PWD/bash PATH=$PWD:.:$PATH
      cd ${source}/tests
      # Some tests want a terminal, and some use the same temporary files.
      xtc-each -j ${jobs} 'export TMPDIR=$(mktemp -d); BASH_TSTOUT=$TMPDIR/out script -qec "sh $1" /dev/null' $(ls run-* | grep -vxE 'run-(all|gprof|minimal)')
    passes: 78
    failures:
      - cause: The test needs a locale that is not there, or asks `locale -a` of the build machine.
        tests: [run-glob-test, run-intl]
      - cause: The test allows a millisecond for a read, which is too little under emulation.
        tests: [run-read]
      - cause: The shell that starts the simulator drops a variable whose name has brackets.
        tests: [run-varenv]
      - cause: IRIX has other words for EBADF.
        tests: [run-vredir]
