# yaml-language-server: $schema=../../schemas/port.json
version: 1
description: less 590

source:
  archives:
    - sha256: 6aadf54be8bf57d0e2999a3c5d67b1de63808bb90deb8f77b028eafae3a08e10
      root: less-590
      mirrors: [apt-source:less]

needs: [ncurses]

build:
  system: autotools

test:
  run: |
    seq 100 >numbers
    printf '/^77$\nq' | TERM=vt100 TERMINFO=/lib/terminfo script -qec "$XTC_RUN ${ports}/bin/less numbers" screen
    grep -a 78 screen
