# yaml-language-server: $schema=../../schemas/port.json
version: 1
description: X11's terminal

source:
  version: "379"
  license: MIT AND X11
  archives:
    - sha256: a7ddf274ee84b97fb1283675009d53ca2d02a0ffd5ce5a5118dafc3623ebb310
      root: xterm-379
      mirrors: [https://invisible-island.net/archives/xterm/xterm-379.tgz, apt-source:xterm]

needs: [libxaw, ncurses]

build:
  system: autotools
  # With SVR4, X.Org's headers would want a header of Solaris.
  targets: [install, "EXTRA_CPPFLAGS=-USVR4 -DUSE_POSIX_TERMIOS"]
  options: ["--with-app-defaults=${prefix}/share/X11/app-defaults", --disable-desktop, --disable-freetype, --disable-imake, --disable-setuid, --without-xinerama, "--x-includes=${ports}/include", "--x-libraries=${ports}/${libdir}"]

# The same keys must give the same picture as in the build machine's own xterm.
test:
  requires:
    xvfb: { purpose: is the display of the test, program: [Xvfb], apt: [xvfb] }
    xdotool: { purpose: types into the window, program: [xdotool], apt: [xdotool] }
    xwd: { purpose: photographs the window, program: [xwd], apt: [x11-apps] }
    netpbm: { purpose: reads the photograph, program: [xwdtopnm], apt: [netpbm] }
    xterm: { purpose: shows what the window should look like, program: [xterm], apt: [xterm] }
  inputs: { display: x11/display.sh }
  run: |
    . ${inputs.display} ${ports}
    keys=$'echo $((6 * 7)) | tee answer; printf "\\033[1;31mred \\033[7mbold\\n"\n'
    options=(-geometry 70x8+0+0 -fn fixed -T typed -e env PS1='$ ' sh)
    type_into typed expected "$keys" ${host.xterm} "$${options[@]}"
    rm answer
    type_into typed shown "$keys" $XTC_RUN ${ports}/bin/xterm "$${options[@]}"
    [ "$(cat answer)" = 42 ]
    cmp expected shown
