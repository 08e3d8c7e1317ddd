# yaml-language-server: $schema=../../schemas/port.json
version: 1
description: GoogleTest, with GoogleMock

source:
  version: 1.12.1
  license: BSD-3-Clause
  archives:
    - sha256: 81964fe578e9bd7c94dfdb09c8e4d6e6759e19967e397dbea48d1c10e45d0df2
      root: googletest-release-1.12.1
      mirrors: [https://github.com/google/googletest/archive/refs/tags/release-1.12.1.tar.gz, apt-source:googletest]

build:
  system: cmake
  # Its headers assume no threads on a system that they do not know, and the library must agree.
  options: [-Dgtest_disable_pthreads=ON]

# Its own suite takes far longer to compile than all the other ports together. These are its samples.
test:
  options: [-Dgtest_build_samples=ON]
  run: |
    ninja -j ${jobs} sample{1..8}_unittest
    for sample in googletest/sample?_unittest; do $XTC_RUN "$sample"; done
