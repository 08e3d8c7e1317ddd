# yaml-language-server: $schema=../../schemas/port.json
version: 1
description: Tcl, without threads or its bundled packages

source:
  version: 8.6.13
  license: TCL
  archives:
    - sha256: 43a1fae7412f61ff11de2cfd05d28cfc3a73762f354a417c62370a54e2caf066
      root: tcl8.6.13
      mirrors: [https://downloads.sourceforge.net/project/tcl/Tcl/8.6.13/tcl8.6.13-src.tar.gz]
    - sha256: 83bce7277e3825df0179567e0d8a431ebb1a126df53ea4a94af89dd4dd0f26d5
      root: tcl8.6.13
      mirrors: [apt-source:tcl8.6]

needs: [zlib]

build:
  system: autotools
  folder: unix
  options: [--disable-threads, --disable-shared, --disable-load, --without-tzdata]
  targets: [install-binaries, install-libraries, install-headers]

# The parts of its suite that meet the system, and need none of its test commands.
test:
  run: |
    ${sharesFiles} || { echo "The host cannot read the suite's files."; exit 1; }
    TCL_LIBRARY=${ports}/lib/tcl8.6 $XTC_RUN ${ports}/bin/tclsh8.6 ${source}/tests/all.tcl -singleproc 1 \
      -file "binary.test exec.test expr.test format.test pid.test scan.test zlib.test" | tee results
    grep -q "^all.tcl.*Failed.0$" results
