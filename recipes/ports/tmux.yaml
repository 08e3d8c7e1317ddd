# yaml-language-server: $schema=../../schemas/port.json
version: 1
description: A terminal multiplexer

source:
  version: 3.3a
  license: ISC
  archives:
    - sha256: e4fd347843bd0772c4f48d6dde625b0b109b7a380ff15db21e97c11a4dcdf93f
      root: tmux-3.3a
      mirrors: [https://github.com/tmux/tmux/releases/download/3.3a/tmux-3.3a.tar.gz, apt-source:tmux]

needs: [libevent, ncurses]

build:
  system: autotools
  # Its stand-in for getpeereid does not include <unistd.h>.
  options: [CPPFLAGS=-includeunistd.h]

test:
  run: |
    tmux() { LC_ALL=C.UTF-8 SHELL=/bin/sh TERMINFO=/lib/terminfo $XTC_RUN ${ports}/bin/tmux -S socket -f /dev/null "$@"; }
    tmux new-session -d 'echo $((6 * 7)) é; sleep 20'
    sleep 2
    [ "$(tmux capture-pane -p | head -1)" = "42 é" ]
    tmux kill-server
