# yaml-language-server: $schema=../schemas/recipe.json
version: 1
abstract: true
description: The LLVM 19.1.7 that this machine has, and how a pass is built against it

vars:
  # The first place to look for the host's LLVM.
  llvmConfig: llvm-config-19

requires:
  llvm:
    purpose: LLVM 19.1.7, whose libraries supply every file that no patch touches
    program:
      - ${llvmConfig}
      - /opt/homebrew/opt/llvm@19/bin/llvm-config
      - /usr/local/opt/llvm@19/bin/llvm-config
      - llvm-config
    version: 19.1.7
    apt: [llvm-19]
    brew: [llvm@19]
    conda: [llvmdev=19.1.7]
  llvm-libraries:
    purpose: LLVM's static libraries
    file: ["${host.llvm.root}/lib/libLLVMMipsInfo.a"]
    apt: [llvm-19-dev]
    brew: [llvm@19]
    conda: [llvmdev=19.1.7]
  clang-libraries:
    purpose: clang's static libraries
    file: ["${host.llvm.root}/lib/libclangEdit.a"]
    apt: [libclang-19-dev]
    brew: [llvm@19]
    conda: [clangdev=19.1.7]
  c++:
    purpose: compiles the patched files
    program: ["${host.llvm.root}/bin/clang++"]
    apt: [clang-19]
    brew: [llvm@19]
    conda: [clangxx=19.1.7]
  linker:
    purpose: links the patched clang and LLD
    program: ["${host.llvm.root}/bin/ld.lld", ld.lld]
    apt: [lld-19]
    brew: [lld@19]
    conda: [lld=19.1.7]
  zlib:
    purpose: LLVM's libraries call it
    file:
      - ${host.llvm.root}/include/zlib.h
      - /usr/include/zlib.h
      - /Library/Developer/CommandLineTools/SDKs/MacOSX.sdk/usr/include/zlib.h
    apt: [zlib1g-dev]
    conda: [zlib]
  zstd:
    purpose: LLVM's libraries call it
    file:
      - ${host.llvm.root}/include/zstd.h
      - /usr/include/zstd.h
      - /opt/homebrew/include/zstd.h
      - /usr/local/include/zstd.h
    apt: [libzstd-dev]
    brew: [zstd]
    conda: [zstd]

passBuild:
  requires: [llvm, llvm-libraries, c++]
  # Without RTTI, a plugin loads into an LLVM that was built either way.
  run: |
    flags=(-std=c++17 -O1 -fPIC -fno-exceptions -fno-rtti -isystem "$(${host.llvm} --includedir)")
    if [ "$(${host.llvm} --assertion-mode)" = OFF ]; then flags+=(-DNDEBUG); fi
    if [ "$(uname)" = Darwin ]; then flags+=(-undefined dynamic_lookup); fi
    mkdir -p ${out}/lib/passes
    ${host.c++} "$${flags[@]}" -ffile-prefix-map=${inputs.pass}/= -shared ${inputs.pass}/*.cpp \
      -o ${out}/lib/passes/"$(basename ${inputs.pass})".so
