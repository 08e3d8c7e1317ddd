# yaml-language-server: $schema=../../schemas/port.json
version: 1
description: SQLite, the shared library and the shell

source:
  version: 3.40.1
  license: blessing
  archives:
    - sha256: 5064126aa50db20c35578b612b56c3129425c0506ed4d1610efa4a0f01bdf8d0
      root: sqlite-src-3400100
      mirrors: [https://sqlite.org/2022/sqlite-src-3400100.zip]
    - sha256: aaa776260ab4dc976db34aa7891819484c8676b5b2783123ebc6301e2ca5d655
      root: sqlite3-3.40.1
      mirrors: [apt-source:sqlite3]

requires:
  tclsh: { purpose: assembles the source, program: [tclsh], apt: [tcl], brew: [tcl-tk], conda: [tk] }

build:
  system: autotools
  options: [--disable-static, --disable-tcl, --disable-readline, --disable-editline, CFLAGS=-O2]

test:
  needs: [tcl]
  inputs: { scripts: sqlite/scripts.txt, queries: sqlite/queries.sql, answers: sqlite/answers.txt }
  run: |
    # The installed shell and library.
    $XTC_RUN ${ports}/bin/sqlite3 -bail queries.db <${inputs.queries} | diff ${inputs.answers} -
    $CC -O1 ${source}/test/speedtest1.c -lsqlite3 -o speedtest1
    $XTC_RUN speedtest1 --size 5 --verify speed.db

    ${sharesFiles} || { echo "The Tcl suite is left out: the host cannot read its files."; exit; }
    ${host.make} testfixture LIBTCL="-ltcl8.6 -lz"
    export TCL_LIBRARY=${ports}/lib/tcl8.6
    set -f
    scripts=$(grep -v '^#' ${inputs.scripts})
    # Under qemu-irix, a program can start only those of its root.
    echo 'exec ln -s nowhere link' >link.tcl
    if ! $XTC_RUN ./testfixture link.tcl; then
      echo "symlink.test is left out: the host has no ln."
      scripts=$(echo $scripts | sed 's/symlink\.test//')
    fi
    $XTC_RUN ./testfixture ${source}/test/permutations.test veryquick $scripts

targets:
  # The libc that o32 describes has no threads.
  irix-mips:
    build: { options: [--disable-threadsafe] }
