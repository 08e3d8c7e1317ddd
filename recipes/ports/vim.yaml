# yaml-language-server: $schema=../../schemas/port.json
version: 1
description: The Vim editor

source:
  version: 9.0.1378
  license: Vim
  archives:
    - sha256: 2f7089042fa4abe4e978d285d00ad5dbd8bc53fab1d5d4264c7fa203eb7c3a6b
      root: vim-9.0.1378
      mirrors: [https://github.com/vim/vim/archive/refs/tags/v9.0.1378.tar.gz]
    - sha256: 6f20c108c0fe5dbcb00a00080b3607feb024a499de2c4d004de9c3bd74516523
      root: vim-9.0.1378
      mirrors: [apt-source:vim]

needs: [ncurses]

build:
  # Its makefile works only in the source.
  run: |
    export vim_cv_toupper_broken=no vim_cv_terminfo=yes vim_cv_tgetent=zero vim_cv_getcwd_broken=no
    export vim_cv_stat_ignores_slash=no vim_cv_memmove_handles_overlap=yes vim_cv_timer_create=no
    export vim_cv_uname_output=IRIX vim_cv_uname_r_output=6.5 vim_cv_uname_m_output=mips
    ./configure --host=${triple} --prefix=${prefix} --with-tlib=ncurses --disable-nls --without-x
    ${host.make} -C src -j ${jobs}
    ${host.make} -C src installvimbin installrtbase DESTDIR=${destdir}

test:
  run: |
    printf 'pear\nété\napple\n' >words
    printf ':%%sort\rG~:wq\r' | LC_ALL=C.UTF-8 TERM=vt100 TERMINFO=/lib/terminfo timeout 300 script -qec "$XTC_RUN ${ports}/bin/vim -u NONE -i NONE -n words" screen
    [ "$(xargs <words)" = "apple pear Été" ]
  suite:
    run: |
      cd src/testdir
      # The whole suite would take hours, so this is every 20th file.
      xtc-each 'make $1.res VIMPROG=../vim && test ! -s test.log || { mv test.log $1.log; cat $1.log; false; }' $(ls test_*.vim | sed 's/.vim$//' | awk 'NR % 20 == 0')
    passes: 10
    failures:
      - cause: The test watches a second Vim in a terminal, and its waits are too short under emulation.
        tests: [test_bufline, test_matchadd_conceal]
      - cause: The test wants a terminal whose size it can set back.
        tests: [test_signals]
