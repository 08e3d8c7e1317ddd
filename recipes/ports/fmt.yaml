# yaml-language-server: $schema=../../schemas/port.json
version: 1
description: Text formatting for C++

source:
  version: 9.1.0
  license: MIT
  archives:
    - sha256: 84ce1c2d0be3a9863935137969dcec6970125caac032f82474640bfc81463583
      root: fmtlib-9.1.0+ds1
      mirrors: [apt-source:fmtlib]

inputs: { gtest: fmt/gtest.cmake, traits: fmt/char-traits.h }

build:
  system: cmake
  # Debian's archive leaves out the copy of GoogleTest.
  prepare: |
    mkdir test/gtest
    cp ${inputs.gtest} test/gtest/CMakeLists.txt
    cp ${inputs.traits} test/gtest/char-traits.h
  options: [-DBUILD_SHARED_LIBS=ON, -DFMT_DOC=OFF, -DFMT_TEST=OFF]

test:
  needs: [googletest]
  options: [-DFMT_TEST=ON, -DCMAKE_BUILD_TYPE=None]
