# yaml-language-server: $schema=../schemas/recipe.json
version: 1
description: The programs behind `xtc bitcode`, which are built on first use
extends: host-llvm

triple: host
abi: host
isa: host

components:
  trace:
    for: host
    install: false
    requires: [llvm, llvm-libraries, c++]
    cmake: trace
    inputs: { common: ../toolchains/llvm/common }
    options:
      CMAKE_CXX_COMPILER: ${host.c++}
      XTC_COMMON: ${inputs.common}
      XTC_HOST_LLVM: ${host.llvm.root}

  analyse:
    for: host
    install: false
    requires: [llvm, llvm-libraries, c++]
    cmake: analyse
    inputs: { common: ../toolchains/llvm/common }
    options:
      CMAKE_CXX_COMPILER: ${host.c++}
      XTC_COMMON: ${inputs.common}
      XTC_HOST_LLVM: ${host.llvm.root}
