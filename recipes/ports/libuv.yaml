# yaml-language-server: $schema=../../schemas/port.json
version: 1
description: Asynchronous input and output

source:
  version: 1.44.2
  license: MIT
  archives:
    - sha256: e6e2ba8b4c349a4182a33370bb9be5e23c51b32efb9b9e209d0e8556b73a48da
      root: libuv-1.44.2
      mirrors: [https://github.com/libuv/libuv/archive/refs/tags/v1.44.2.tar.gz]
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
