# yaml-language-server: $schema=../schemas/recipe.json
version: 1
abstract: true
description: clang, LLD and the runtimes of LLVM 19.1.7, for any target
extends: host-llvm

vars:
  # For --from-source: the host's compilers, their flags, and a value for LLVM_TARGETS_TO_BUILD.
  hostCc: cc
  hostCxx: c++
  hostFlags: -O2
  backEnds: all
  # What LLD links: ELF or COFF.
  objectFormat: ELF
  # `xtc env --bitcode` sets these.
  embedBitcode: false
  embeddedDebug: -gline-tables-only

sources:
  llvm:
    version: 19.1.7
    license: Apache-2.0 WITH LLVM-exception
    archives:
      - sha256: ae498f3bc58ae2d9f64ef5f0c035c4240152bf015a5b7738b15c22e93bdc97ce
        root: llvm-toolchain-19_19.1.7
        mirrors: [apt-source:llvm-toolchain-19]
      - sha256: 82401fea7b79d0078043f7598b835284d6650a75b93e64b6f761ea7b63097501
        root: llvm-project-19.1.7.src
        mirrors:
          - https://github.com/llvm/llvm-project/releases/download/llvmorg-19.1.7/llvm-project-19.1.7.src.tar.xz

patches:
  llvm: [../patches/llvm-19.1.7/llvm]
  clang: [../patches/llvm-19.1.7/clang]
  lld: [../patches/llvm-19.1.7/lld]
  compiler-rt: [../patches/llvm-19.1.7/compiler-rt]
  libunwind: [../patches/llvm-19.1.7/libunwind]
  libcxxabi: [../patches/llvm-19.1.7/libcxxabi]
  libcxx: [../patches/llvm-19.1.7/libcxx]

editPaths:
  llvm: [llvm/include, llvm/lib, llvm/test/CodeGen/Mips]
  clang: [clang/include, clang/lib, clang/tools/driver, clang/test/Driver, clang/test/Preprocessor]
  lld: [lld/Common, lld/ELF, lld/include, lld/test/ELF]
  compiler-rt: [compiler-rt/cmake, compiler-rt/lib/builtins]
  libunwind: [libunwind]
  libcxxabi: [libcxxabi]
  libcxx: [libcxx]

flags:
  finished:
    - { when: "${embedBitcode}", flag: -Xclang=-fembed-bitcode=bitcode }
    - { when: "${embedBitcode}", flag: "${embeddedDebug}" }

components:
  llvm:
    for: host
    install: false
    requires: [llvm, llvm-libraries, c++]
    source:
      from: llvm
      paths: [llvm/lib/Support/APFloat.cpp, llvm/lib/Target/Mips]
      patches: [llvm]
    cmake: llvm/llvm
    inputs: { common: llvm/common }
    options:
      CMAKE_CXX_COMPILER: ${host.c++}
      XTC_HOST_LLVM: ${host.llvm.root}
      XTC_SOURCE: ${source}

  clang:
    for: host
    needs: [llvm]
    requires: [llvm, llvm-libraries, clang-libraries, c++, linker, zlib, zstd]
    source:
      from: llvm
      paths:
        - clang/lib/Basic
        - clang/lib/CodeGen
        - clang/lib/Driver
        - clang/lib/Headers
        - clang/tools/driver
      patches: [clang]
    cmake: llvm/clang
    inputs: { common: llvm/common }
    options:
      CMAKE_CXX_COMPILER: ${host.c++}
      XTC_HOST_LLVM: ${host.llvm.root}
      XTC_LLVM_OBJECTS: ${needs.llvm}
      XTC_SOURCE: ${source}

  lld:
    for: host
    needs: [llvm]
    requires: [llvm, llvm-libraries, c++, linker, zlib, zstd]
    source: { from: llvm, paths: [lld/Common, lld/ELF, lld/include], patches: [lld] }
    cmake: llvm/lld
    inputs: { common: llvm/common }
    options:
      CMAKE_CXX_COMPILER: ${host.c++}
      XTC_FORMAT: ${objectFormat}
      XTC_HOST_LLVM: ${host.llvm.root}
      XTC_LLVM_OBJECTS: ${needs.llvm}
      XTC_SOURCE: ${source}

  tools:
    for: host
    requires: [llvm, llvm-libraries]
    cmake: llvm/tools
    inputs: { common: llvm/common }
    options:
      XTC_HOST_LLVM: ${host.llvm.root}

  assembler:
    for: host
    inputs: { script: llvm/as.in }
    run: |
      mkdir ${out}/bin
      sed "s/@triple@/${triple}/g" ${inputs.script} > ${out}/bin/${triple}-as
      chmod 755 ${out}/bin/${triple}-as

  licenses:
    for: host
    source:
      from: llvm
      paths:
        - clang/LICENSE.TXT
        - compiler-rt/LICENSE.TXT
        - libcxx/LICENSE.TXT
        - libcxxabi/LICENSE.TXT
        - libunwind/LICENSE.TXT
        - lld/LICENSE.TXT
        - llvm/LICENSE.TXT
        - llvm/include/llvm/Support/LICENSE.TXT
        - llvm/lib/Support/BLAKE3/LICENSE
        - llvm/lib/Support/COPYRIGHT.regex
    inputs: { own: ../LICENSE }
    run: |
      mkdir -p ${out}/share/licenses/xtc
      cp ${inputs.own} ${out}/share/licenses/xtc
      mv ./*/ ${out}/share/licenses

  # The builtins, crtbegin and crtend.
  compiler-rt:
    needs: [clang, tools, sysroot]
    source:
      from: llvm
      paths: [cmake, compiler-rt/cmake, compiler-rt/lib/builtins]
      patches: [compiler-rt]
      cmake: compiler-rt/lib/builtins
    options:
      CMAKE_ASM_COMPILER_TARGET: ${triple}
      CMAKE_C_COMPILER_TARGET: ${triple}
      COMPILER_RT_DEFAULT_TARGET_ONLY: ON
      COMPILER_RT_EXCLUDE_ATOMIC_BUILTIN: OFF
      COMPILER_RT_INSTALL_PATH:STRING: lib/clang/19 # Untyped, CMake would make it absolute.
      LLVM_ENABLE_PER_TARGET_RUNTIME_DIR: ON
      LLVM_RUNTIMES_BUILD: ON

  # libunwind, libc++abi and libc++, static and shared.
  runtimes:
    needs: [lld, compiler-rt]
    source:
      from: llvm
      paths:
        - cmake
        - llvm/cmake
        - runtimes
        - libunwind/CMakeLists.txt
        - libunwind/cmake
        - libunwind/include
        - libunwind/src
        - libcxxabi/CMakeLists.txt
        - libcxxabi/cmake
        - libcxxabi/include
        - libcxxabi/src
        - libcxx/CMakeLists.txt
        - libcxx/cmake
        - libcxx/include
        - libcxx/modules
        - libcxx/src
        - libcxx/utils/CMakeLists.txt
        - libcxx/vendor
      patches: [libunwind, libcxxabi, libcxx]
      cmake: runtimes
    options:
      CMAKE_C_FLAGS_RELEASE: -O2 -DNDEBUG
      CMAKE_CXX_FLAGS_RELEASE: -O2 -DNDEBUG
      CMAKE_DISABLE_FIND_PACKAGE_Python3: ON
      CMAKE_INSTALL_INCLUDEDIR: ${triple}/include
      CMAKE_SKIP_RPATH: ON
      LLVM_DEFAULT_TARGET_TRIPLE: ${triple}
      LLVM_ENABLE_RUNTIMES: libunwind;libcxxabi;libcxx
      LLVM_INCLUDE_DOCS: OFF
      LLVM_INCLUDE_TESTS: OFF
      LIBUNWIND_ENABLE_ASSERTIONS: OFF
      LIBUNWIND_INSTALL_LIBRARY_DIR: ${triple}/lib
      LIBUNWIND_USE_COMPILER_RT: ON
      LIBCXXABI_ENABLE_ASSERTIONS: OFF
      LIBCXXABI_INSTALL_LIBRARY_DIR: ${triple}/lib
      LIBCXXABI_STATIC_USES_SHARED_OBJECTS: ON
      LIBCXXABI_USE_COMPILER_RT: ON
      LIBCXX_INCLUDE_BENCHMARKS: OFF
      LIBCXX_INSTALL_LIBRARY_DIR: ${triple}/lib
      LIBCXX_INSTALL_MODULES_DIR: ${triple}/share/libc++/v1
      LIBCXX_STATIC_USES_SHARED_OBJECTS: ON
      LIBCXX_USE_COMPILER_RT: ON

  # lit and the suites, for `xtc test-runtimes`.
  runtime-tests:
    for: host
    install: false
    source:
      from: llvm
      paths: [llvm/utils/lit, libunwind, libcxxabi, libcxx/src, libcxx/test, libcxx/utils]
      patches: [libunwind, libcxxabi, libcxx]
    run: mv ./* ${out}

  direct:
    for: host
    install: false
    requires: [c++]
    inputs: { source: direct/direct.c }
    run: ${host.c++} -x c -std=gnu2x -O1 -Wall -shared -fPIC ${inputs.source} -ldl -o ${out}/direct.so

fromSource:
  requires:
    cc:
      purpose: compiles LLVM
      program: ["${hostCc}"]
      apt: [gcc]
      conda: [c-compiler]
    c++:
      purpose: compiles LLVM
      program: ["${hostCxx}"]
      apt: [g++]
      conda: [cxx-compiler]
    python:
      purpose: LLVM's build runs it
      program: [python3]
      apt: [python3]
      brew: [python3]
      conda: [python]

  components:
    llvm:
      for: host
      install: false
      requires: [cc, c++, python]
      source:
        from: llvm
        paths:
          - cmake
          - clang/CMakeLists.txt
          - clang/LICENSE.TXT
          - clang/cmake
          - clang/examples
          - clang/include
          - clang/lib
          - clang/runtime
          - clang/tools
          - clang/utils
          - libunwind/include
          - lld/CMakeLists.txt
          - lld/COFF
          - lld/Common
          - lld/ELF
          - lld/MachO
          - lld/MinGW
          - lld/cmake
          - lld/docs
          - lld/include
          - lld/tools
          - lld/wasm
          - llvm/CMakeLists.txt
          - llvm/LICENSE.TXT
          - llvm/cmake
          - llvm/include
          - llvm/lib
          - llvm/projects
          - llvm/tools
          - llvm/utils
        patches: [llvm, clang, lld]
      cmake: llvm/whole
      inputs: { contents: llvm/common/contents.cmake, main: llvm/lld/main.cpp }
      options:
        CMAKE_C_COMPILER: ${host.cc}
        CMAKE_CXX_COMPILER: ${host.c++}
        Python3_EXECUTABLE: ${host.python}
        XTC_BACK_ENDS: ${backEnds}
        XTC_FLAGS: ${hostFlags}
        XTC_FORMAT: ${objectFormat}
        XTC_SOURCE: ${source}
    clang:
      for: host
      needs: [llvm]
      run: cd ${needs.llvm} && tar -c lib libexec/clang | tar -xC ${out}
    lld:
      for: host
      needs: [llvm]
      run: mkdir ${out}/libexec && cp ${needs.llvm}/libexec/ld.lld ${out}/libexec
    tools:
      for: host
      needs: [llvm]
      run: mkdir ${out}/libexec && cp ${needs.llvm}/libexec/llvm-* ${out}/libexec

run:
  direct: direct

runtimeTests:
  component: runtime-tests

symlinks:
  bin/${triple}-cc: libexec/clang
  bin/${triple}-c++: libexec/clang
  bin/${triple}-cpp: libexec/clang
  bin/${triple}-clang: libexec/clang
  bin/${triple}-clang++: libexec/clang
  bin/${triple}-gcc: libexec/clang
  bin/${triple}-g++: libexec/clang
  bin/${triple}-ld: libexec/ld.lld
  bin/${triple}-ld.lld: libexec/ld.lld
  # Where clang looks for it under -no-canonical-prefixes.
  bin/${triple}.cfg: libexec/${triple}.cfg
  libexec/llvm-addr2line: libexec/llvm-symbolizer
  libexec/llvm-gcov: libexec/llvm-cov
  libexec/llvm-ranlib: libexec/llvm-ar
  libexec/llvm-readelf: libexec/llvm-readobj
  libexec/llvm-strip: libexec/llvm-objcopy

# Not links: these tools choose their mode by their own name up to its last dot, as in irix6.5.
launchers:
  bin/${triple}-addr2line: libexec/llvm-addr2line
  bin/${triple}-ar: libexec/llvm-ar
  bin/${triple}-c++filt: libexec/llvm-cxxfilt
  bin/${triple}-cov: libexec/llvm-cov
  bin/${triple}-gcov: libexec/llvm-gcov
  bin/${triple}-nm: libexec/llvm-nm
  bin/${triple}-objcopy: libexec/llvm-objcopy
  bin/${triple}-objdump: libexec/llvm-objdump
  bin/${triple}-profdata: libexec/llvm-profdata
  bin/${triple}-ranlib: libexec/llvm-ranlib
  bin/${triple}-readelf: libexec/llvm-readelf
  bin/${triple}-size: libexec/llvm-size
  bin/${triple}-strings: libexec/llvm-strings
  bin/${triple}-strip: libexec/llvm-strip
