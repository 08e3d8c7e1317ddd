# yaml-language-server: $schema=../../schemas/port.json
version: 1
description: A small editor

source:
  version: "7.2"
  license: GPL-3.0-or-later
  archives:
    - sha256: 86f3442768bd2873cec693f83cdf80b4b444ad3cc14760b74361474fc87a4526
      root: nano-7.2
      mirrors: [https://ftp.gnu.org/gnu/nano/nano-7.2.tar.xz, apt-source:nano]

needs: [ncurses]

build:
  system: autotools
  options: [--disable-nls]

test:
  run: |
    printf 'hello\030' | TERM=vt100 TERMINFO=/lib/terminfo timeout 300 script -qec "$XTC_RUN ${ports}/bin/nano --saveonexit typed" screen
    [ "$(cat typed)" = hello ]
