# yaml-language-server: $schema=../../schemas/port.json
version: 1
description: Version control

source:
  version: 2.39.5
  license: GPL-2.0-only
  archives:
    - sha256: c58da92c378df4a986ca33266897a7397e86c22ee266a284d8c2432c39066b59
      root: git-2.39.5
      mirrors: [https://www.kernel.org/pub/software/scm/git/git-2.39.5.tar.xz, apt-source:git]

needs: [zlib]

build:
  run: |
    ${host.make} -j ${jobs} install DESTDIR=${destdir} prefix=${prefix} CC="$CC" AR="$AR" CFLAGS=-O2 \
      uname_S=IRIX64 uname_M=mips SHELL_PATH=/bin/sh INSTALL_SYMLINKS=1 \
      NO_CURL=1 NO_EXPAT=1 NO_GETTEXT=1 NO_OPENSSL=1 NO_PERL=1 NO_PYTHON=1 NO_TCLTK=1

test:
  run: |
    export HOME=$PWD/home GIT_EXEC_PATH=${ports}/libexec/git-core
    git() { $XTC_RUN ${ports}/bin/git -c user.name=test -c user.email=test@invalid "$@"; }
    rm -rf repository copy
    git init --template= -b main repository
    cd repository
    seq 1000 >numbers && git add . && git commit -m first
    git checkout -b side && sed -i 1d numbers && git commit -am side
    git checkout main && seq 2 1001 | sed '1i 1' >numbers && git commit -am main
    git merge -m merged side
    git gc && git fsck --strict
    git init --template= ../copy && git -C ../copy fetch ../repository main
    git show HEAD:numbers | cmp - <(seq 2 1001)
  suite:
    run: |
      # The whole suite would take many hours, so this is every 60th script, less a slow one.
      cd t
      # Else it would replace LD_PRELOAD, through which the target's programs are started.
      export TEST_NO_MALLOC_CHECK=1
      xtc-each -j ${jobs} -t 1200 'sh $1' $(ls t[0-9]*.sh | awk 'NR % 60 == 0 && !/pull-submodule/')
    passes: 14
    failures:
      - cause: The platform's iconv has no EUC-JP.
        tests: [t3434-rebase-i18n.sh]
