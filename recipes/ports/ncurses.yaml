# yaml-language-server: $schema=../../schemas/port.json
version: 1
description: Terminal handling, with wide characters

source:
  version: "6.4"
  license: X11-distribute-modifications-variant
  archives:
    - sha256: 6931283d9ac87c5073f30b6290c4c75f21632bb4fc3603ac8100812bed248159
      root: ncurses-6.4
      mirrors: [https://ftp.gnu.org/gnu/ncurses/ncurses-6.4.tar.gz, apt-source:ncurses]

build:
  system: autotools
  options: [--enable-widec, --disable-lib-suffixes, --with-shared, --without-normal, --without-debug, --without-cxx-binding, --without-ada, --without-manpages, --without-tests, --disable-stripping, --disable-db-install, --with-build-cc=cc, --enable-overwrite, "--with-terminfo-dirs=${prefix}/share/terminfo:/usr/share/lib/terminfo"]

test:
  run: |
    $XTC_RUN ${ports}/bin/tic -x -o terminfo ${source}/misc/terminfo.src
    [ "$(TERMINFO=terminfo $XTC_RUN ${ports}/bin/tput -T vt100 cup 2 3)" = $'\e[3;4H' ]
