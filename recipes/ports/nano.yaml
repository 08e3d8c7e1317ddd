# yaml-language-server: $schema=../../schemas/port.json
version: 1
description: GNU nano 7.2

source:
  archives:
    - sha256: 86f3442768bd2873cec693f83cdf80b4b444ad3cc14760b74361474fc87a4526
      root: nano-7.2
      mirrors: [apt-source:nano]

needs: [ncurses]

build:
  system: autotools
  options: [--disable-nls]

test:
  run: |
    printf 'hello\030y\r' | TERM=vt100 TERMINFO=/lib/terminfo script -qec "$XTC_RUN ${ports}/bin/nano typed" screen
    [ "$(cat typed)" = hello ]
