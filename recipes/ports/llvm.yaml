# yaml-language-server: $schema=../../schemas/port.json
version: 1
description: LLVM's FileCheck and llvm-cxxfilt

source:
  version: 19.1.7
  license: Apache-2.0 WITH LLVM-exception
  licenseFiles: [llvm/LICENSE.TXT]
  archives:
    - sha256: ae498f3bc58ae2d9f64ef5f0c035c4240152bf015a5b7738b15c22e93bdc97ce
      root: llvm-toolchain-19_19.1.7
      mirrors: [apt-source:llvm-toolchain-19]
    - sha256: 82401fea7b79d0078043f7598b835284d6650a75b93e64b6f761ea7b63097501
      root: llvm-project-19.1.7.src
      mirrors:
        - https://github.com/llvm/llvm-project/releases/download/llvmorg-19.1.7/llvm-project-19.1.7.src.tar.xz
  paths:
    - cmake
    - llvm/CMakeLists.txt
    - llvm/LICENSE.TXT
    - llvm/cmake
    - llvm/include
    - llvm/lib
    - llvm/projects
    - llvm/test/FileCheck
    - llvm/test/tools/llvm-cxxfilt
    - llvm/tools
    - llvm/utils

patches: [llvm]

requires:
  llvm:
    purpose: its table generators run during the build
    program: [llvm-config-19, llvm-config]
    version: 19.1.7
    apt: [llvm-19, llvm-19-tools]
    brew: [llvm@19]
    conda: [llvmdev=19.1.7]
  python: { purpose: LLVM's build and lit, program: [python3], apt: [python3], brew: [python3], conda: [python] }

build:
  system: cmake
  folder: llvm
  options:
    - -DCMAKE_BUILD_TYPE=MinSizeRel
    # LLVM asks for $ORIGIN, which rld does not expand.
    - -DCMAKE_SKIP_RPATH=ON
    - -DLLVM_HOST_TRIPLE=${triple}
    - -DLLVM_NATIVE_TOOL_DIR=${host.llvm.root}/bin
    - -DLLVM_TABLEGEN=${host.llvm.root}/bin/llvm-tblgen
    - -DLLVM_HEADERS_TABLEGEN=${host.llvm.root}/bin/llvm-tblgen
    - -DLLVM_TARGETS_TO_BUILD=Mips
    - -DLLVM_INSTALL_UTILS=ON
    - -DLLVM_ENABLE_BINDINGS=OFF
    - -DLLVM_INCLUDE_BENCHMARKS=OFF
    - -DLLVM_INCLUDE_DOCS=OFF
    - -DLLVM_INCLUDE_EXAMPLES=OFF
    - -DLLVM_INCLUDE_RUNTIMES=OFF
    - -DLLVM_INCLUDE_TESTS=OFF
  targets: [install-FileCheck, install-llvm-cxxfilt]

test:
  inputs: { lit: llvm/lit.cfg.py }
  run: |
    echo 'CHECK: std::__1::vector<int, std::__1::allocator<int>>::clear()' >expected
    $XTC_RUN ${ports}/bin/llvm-cxxfilt _ZNSt3__16vectorIiNS_9allocatorIiEEE5clearEv |
      $XTC_RUN ${ports}/bin/FileCheck expected

    ${sharesFiles} || { echo "LLVM's tests are left out: the host cannot read their files."; exit; }
    cp ${inputs.lit} ${source}/llvm/test
    PATH=${ports}/bin:$PATH:${host.llvm.root}/bin ${host.python} ${source}/llvm/utils/lit/lit.py \
      -sv -j ${jobs} ${source}/llvm/test
