# yaml-language-server: $schema=../../schemas/port.json
version: 1
description: A text editor for Motif

source:
  version: "5.7"
  license: GPL-2.0-or-later
  archives:
    - sha256: add9ac79ff973528ad36c86858238bac4f59896c27dbf285cbe6a4d425fca17a
      root: nedit-5.7
      mirrors: [https://downloads.sourceforge.net/nedit/nedit-5.7-src.tar.gz, apt-source:nedit]

needs: [motif]

requires:
  bison: { purpose: makes the parser of NEdit's macros, program: [bison], apt: [bison], brew: [bison], conda: [bison] }

build:
  # Its check of Motif's version runs a program that it has compiled.
  direct: true
  run: |
    ${host.make} -j ${jobs} sgi CC="$CC" AR="$AR" CFLAGS="-O2 -std=gnu89 -Wno-everything -DSGI -DUSE_DIRENT -D__unix__" LIBS="-lXm -lXt -lX11 -lm"
    install -D -t ${destdir}${prefix}/bin source/nedit source/nc

# The same keys must give the same picture as in the build machine's own NEdit.
test:
  requires:
    xvfb: { purpose: is the display of the test, program: [Xvfb], apt: [xvfb] }
    xdotool: { purpose: types into the window, program: [xdotool], apt: [xdotool] }
    xwd: { purpose: photographs the window, program: [xwd], apt: [x11-apps] }
    netpbm: { purpose: reads the photograph, program: [xwdtopnm], apt: [netpbm] }
    nedit: { purpose: shows what the window should look like, program: [nedit], apt: [nedit] }
  inputs: { display: x11/display.sh }
  run: |
    . ${inputs.display} ${ports}
    keys=$'int main(void) {\nreturn 42; /* typed */\n}\n\cs'
    options=(-geometry 50x8+0+0 -xrm '*blinkRate: 0' -xrm '*fontList: fixed' -font fixed typed.c)
    : >typed.c
    type_into typed.c expected "$keys" ${host.nedit} "$${options[@]}"
    : >typed.c
    type_into typed.c shown "$keys" $XTC_RUN ${ports}/bin/nedit "$${options[@]}"
    grep 'return 42' typed.c
    cmp expected shown
