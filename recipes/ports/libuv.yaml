# yaml-language-server: $schema=../../schemas/port.json
version: 1
description: Asynchronous input and output

source:
  version: 1.44.2
  license: MIT
  archives:
    - sha256: d79b4b06ef04be85fb890bf39d55942cc64c2e15fd14eaa32dae5dce94485484
      root: libuv1-1.44.2
      mirrors: [apt-source:libuv1]

inputs: { generic: libuv/generic.cmake, workload: libuv/workload.c }

build:
  system: cmake
  # A program that uses it must include <uv/posix.h> before <uv.h>.
  options: [-DLIBUV_BUILD_TESTS=OFF, "-DCMAKE_PROJECT_INCLUDE=${inputs.generic}"]

test:
  run: |
    $CC -pthread ${inputs.workload} -luv -o workload
    [ "$($XTC_RUN ./workload)" = round ]
