# yaml-language-server: $schema=../../schemas/port.json
version: 1
description: A pager

source:
  version: "590"
  license: GPL-3.0-or-later OR BSD-2-Clause
  archives:
    - sha256: 6aadf54be8bf57d0e2999a3c5d67b1de63808bb90deb8f77b028eafae3a08e10
      root: less-590
      mirrors: [https://www.greenwoodsoftware.com/less/less-590.tar.gz, apt-source:less]

needs: [ncurses]

build:
  system: autotools

test:
  run: |
    seq 100 >numbers
    printf '/^77$\nq' | TERM=vt100 TERMINFO=/lib/terminfo timeout 300 script -qec "$XTC_RUN ${ports}/bin/less numbers" screen
    grep -a 78 screen
