# yaml-language-server: $schema=../../schemas/port.json
version: 1
description: Simple DirectMedia Layer, for X11

source:
  version: 2.26.5
  license: Zlib
  archives:
    - sha256: ad8fea3da1be64c83c45b1d363a6b4ba8fd60f5bde3b23ec73855709ec5eabf7
      root: SDL2-2.26.5
      mirrors: [https://www.libsdl.org/release/SDL2-2.26.5.tar.gz]
    - sha256: b3f2c822151804125d08db94c65852f711c2e5df2145a59da120748dc32eb9c3
      root: SDL2-2.26.5
      mirrors: [apt-source:libsdl2]

needs: [libxext]

build:
  system: cmake
  options: [-DSDL_STATIC=OFF, -DSDL_X11_SHARED=OFF, -DSDL_OPENGL=OFF, -DSDL_OPENGLES=OFF, -DSDL_VULKAN=OFF, -DSDL_HIDAPI=OFF, -DSDL_RPATH=OFF]

test:
  requires:
    xvfb: { purpose: is the display of the test, program: [Xvfb], apt: [xvfb] }
  inputs: { display: x11/display.sh }
  suite:
    run: |
      . ${inputs.display} ${ports}
      cd ${source}/test
      $CC -O1 testautomation*.c $($PKG_CONFIG --cflags sdl2) -lSDL2_test -lSDL2 -lunwind -lm -pthread -o automation
      export SDL_VIDEODRIVER=x11 SDL_AUDIODRIVER=dummy
      { ./automation --seed xtc 2>&1 || true; } |
        sed -nE "s/.*>>> Test '(.*)': (Pass|Fail|Skip).*/\U\2\E: \1/p"
    passes: 247
    failures:
      - cause: The test takes the machine's floats for little-endian ones.
        tests: [audio_resampleLoss]
      - cause: Virtual joysticks come with HIDAPI, which the port leaves out.
        tests: [TestVirtualJoystick]
      - cause: The display has no window manager to give the focus.
        tests: [mouse_getMouseFocus]
