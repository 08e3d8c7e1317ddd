# yaml-language-server: $schema=../../schemas/port.json
version: 1
description: The Motif widgets

source:
  version: 2.3.8
  license: LGPL-2.1-or-later
  archives:
    - sha256: 859b723666eeac7df018209d66045c9853b50b4218cecadb794e2359619ebce7
      root: motif-2.3.8
      mirrors: [https://downloads.sourceforge.net/motif/motif-2.3.8.tar.gz, apt-source:motif]

needs: [libxext, libxmu]

tools:
  bitmaps:
    source:
      archives:
        - sha256: 3bc89e05be4179ce4d3dbba1ae554da4591d41f7a489d9e2735a18cfd8378188
          root: xbitmaps-1.1.1
          mirrors: [https://www.x.org/releases/individual/data/xbitmaps-1.1.1.tar.gz, apt-source:xbitmaps]
    run: install -D -t ${out}/X11/bitmaps gray

build:
  system: autotools
  # It runs the generators that it has compiled, and its configure script has no answers for a cross build.
  direct: true
  options: ["--build=${triple}", ac_cv_build=mips-sgi-irix6.5, --disable-static, --disable-printing, --disable-xft, --disable-jpeg, --disable-png, "CPPFLAGS=-I${tools.bitmaps}", "CFLAGS=-O2 -std=gnu89 -Wno-everything -fno-strict-aliasing", "--x-includes=${ports}/include", "--x-libraries=${ports}/${libdir}"]
  run: |
    for folder in config/util localized bindings bitmaps lib/Xm; do
      # Three headers have one rule, which must not run three times at once.
      [ $folder != lib/Xm ] || ${host.make} -C $folder XmStrDefs.c
      ${host.make} -j ${jobs} -C $folder
      ${host.make} -C $folder install DESTDIR=${destdir}
    done

test:
  requires:
    xvfb: { purpose: is the display of the test, program: [Xvfb], apt: [xvfb] }
  inputs: { workload: x11/motif.c, display: x11/display.sh }
  run: |
    . ${inputs.display} ${ports}
    $CC ${inputs.workload} -lXm -lXt -lX11 -o workload
    $XTC_RUN ./workload
