# yaml-language-server: $schema=../../schemas/port.json
version: 1
description: Line editing

source:
  version: "8.2"
  license: GPL-3.0-or-later
  archives:
    - sha256: 3feb7171f16a84ee82ca18a36d7b9be109a52c04f492a053331d7d1095007c35
      root: readline-8.2
      mirrors: [https://ftp.gnu.org/gnu/readline/readline-8.2.tar.gz, apt-source:readline]

needs: [ncurses]

build:
  system: autotools
  # It takes a compiler of any other name for MIPSpro.
  options: ["CC=${triple}-gcc"]
  targets: [install, SHLIB_LIBS=-lncurses]

test:
  run: |
    $CC -DREADLINE_LIBRARY -DHAVE_STDLIB_H -I${ports}/include/readline ${source}/examples/rlbasic.c -lreadline -lncurses -o shell
    printf 'world\001hello \rexit\r' | TERM=vt100 TERMINFO=/lib/terminfo timeout 300 script -qec "$XTC_RUN ./shell" screen
    grep -a 'hello world' screen
