# yaml-language-server: $schema=../../schemas/port.json
version: 1
description: The X11 protocol, call by call

source:
  version: 1.17.0
  license: MIT
  archives:
    - sha256: 2c69287424c9e2128cb47ffe92171e10417041ec2963bceafb65cb3fcf8f0b85
      root: libxcb-1.17.0
      mirrors: [https://www.x.org/releases/individual/lib/libxcb-1.17.0.tar.gz, apt-source:libxcb/trixie]

needs: [libxau]

requires:
  python: { purpose: generates libxcb's code, program: [python3], apt: [python3], brew: [python], conda: [python] }

tools:
  proto:
    source:
      archives:
        - sha256: 392d3c9690f8c8202a68fdb89c16fd55159ab8d65000a6da213f4a1576e97a16
          root: xcb-proto-1.17.0
          mirrors: [https://www.x.org/releases/individual/proto/xcb-proto-1.17.0.tar.gz, apt-source:xcb-proto/trixie]
    run: |
      cp -r src xcbgen ${out}
      printf '%s\n' 'xcbincludedir=$${pcfiledir}/src' 'pythondir=$${pcfiledir}' \
        'Name: xcb-proto' 'Description: The protocol, in XML' 'Version: 1.17.0' >${out}/xcb-proto.pc

build:
  system: autotools
  # It links with libpthread itself, and so does without the package of stand-ins for that.
  prepare: sed -i 's/ pthread-stubs"/"/' configure
  options: [--disable-static, --disable-devel-docs, "XTC_PKG_CONFIG_PATH=${tools.proto}", "PYTHON=${host.python}", PYTHONDONTWRITEBYTECODE=1, LIBS=-pthread]
  targets: [install, PYTHONDONTWRITEBYTECODE=1]

test:
  requires:
    xvfb: { purpose: is the display of the test, program: [Xvfb], apt: [xvfb] }
  inputs: { workload: x11/xcb.c, display: x11/display.sh }
  run: |
    . ${inputs.display} ${ports}
    $CC ${inputs.workload} $($PKG_CONFIG --cflags --libs xcb) -o workload
    $XTC_RUN ./workload
