# yaml-language-server: $schema=../../schemas/port.json
version: 1
description: Text formatting for C++

source:
  version: 9.1.0
  license: MIT
  archives:
    - sha256: 5dea48d1fcddc3ec571ce2058e13910a0d4a6bab4cc09a809d8b1dd1c88ae6f2
      root: fmt-9.1.0
      mirrors: [https://github.com/fmtlib/fmt/archive/refs/tags/9.1.0.tar.gz]
    - sha256: 84ce1c2d0be3a9863935137969dcec6970125caac032f82474640bfc81463583
      root: fmtlib-9.1.0+ds1
      mirrors: [apt-source:fmtlib]

inputs: { gtest: fmt/gtest.cmake, traits: fmt/char-traits.h }

build:
  system: cmake
  # The port of GoogleTest stands in for fmt's copy, which Debian's archive leaves out.
  prepare: |
    rm -rf test/gtest && mkdir test/gtest
    cp ${inputs.gtest} test/gtest/CMakeLists.txt
    cp ${inputs.traits} test/gtest/char-traits.h
  options: [-DBUILD_SHARED_LIBS=ON, -DFMT_DOC=OFF, -DFMT_TEST=OFF]

test:
  needs: [googletest]
  options: [-DFMT_TEST=ON, -DCMAKE_BUILD_TYPE=None]
