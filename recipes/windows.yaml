# yaml-language-server: $schema=../schemas/recipe.json
version: 1
abstract: true
description: What the Windows recipes share. A child states abi, isa and the width's variables.
extends: generic

triple: ${abi}-w64-mingw32
prefix: /opt/xtc

vars:
  backEnds: X86
  objectFormat: COFF
  # The triple as clang spells it.
  clangTriple: ${abi}-w64-windows-gnu

patches:
  clang: [../patches/llvm-19.1.7/windows/clang]
  lld: [../patches/llvm-19.1.7/windows/lld]
  rc: [../patches/llvm-19.1.7/windows/rc]
  compiler-rt: [../patches/llvm-19.1.7/windows/compiler-rt]
  libunwind: [../patches/llvm-19.1.7/windows/libunwind]
  libcxxabi: [../patches/llvm-19.1.7/windows/libcxxabi]

editPaths:
  lld: [lld/COFF, lld/MinGW, lld/test/COFF, lld/test/MinGW]

flags:
  compile:
    - -march=${isa}
    # __try and its fellows.
    - -fms-extensions
    # A null pointer may be used in order to fault, also in a function that a __try calls.
    - -fno-delete-null-pointer-checks
    - -Wno-null-dereference
    # Old C, of which MSVC only warns.
    - -Wno-error=implicit-int
    - -Wno-error=implicit-function-declaration
    - -Wno-error=incompatible-function-pointer-types
    - -Wno-error=int-conversion
    # So that a C++ exception can pass through C.
    - -fasynchronous-unwind-tables
  link:
    - -Wl,--no-insert-timestamp
    # For libc++, and for libunwind on i686. Only a program that calls them gets anything from them.
    - -lpthread
    - -lpsapi
  # For _FORTIFY_SOURCE, of which the driver knows nothing.
  finished: [-lssp]

requires:
  mingw:
    purpose: the Windows libraries
    file: ["/var/lib/dpkg/info/${mingwPackage}.md5sums"]
    apt: ["${mingwPackage}"]
  mingw-headers:
    purpose: the Windows headers
    file: [/var/lib/dpkg/info/mingw-w64-common.md5sums]
    apt: [mingw-w64-common]
  wine:
    purpose: runs Windows programs
    file: ["${wine}"]
    apt: ["${winePackage}"]
  wineserver:
    purpose: Wine's programs talk to it
    file: [/usr/lib/wine/wineserver]
    apt: [wine]

sysroot:
  needs: [tools]
  requires: [mingw, mingw-headers]
  inputs: { copy: ../sysroots/debian/copy.sh, headers: ../sysroots/mingw/include }
  run: |
    bash ${inputs.copy} ${out} /usr/${triple} . ${mingwPackage} mingw-w64-common
    cd ${out}/sysroot
    # The oldest Windows whose functions are declared, unless a program says otherwise.
    sed -i "s/^#define _WIN32_WINNT .*/#define _WIN32_WINNT "${winver}/ include/_mingw.h
    # Where a label is the function's own name, clang takes a wrapper of _FORTIFY_SOURCE for recursive
    # and drops it. To LLVM, a first byte of 1 says that the rest is the symbol. On i686 clang adds it.
    sed -i 's/^#define __MINGW_ASM_CRT_CALL.*/#define __MINGW_ASM_CRT_CALL __MINGW_ASM_CALL/' include/_mingw_mac.h
    [ ${abi} = i686 ] || sed -i '/^#define __MINGW_ASM_CALL/s/__asm__(/&"\\001" /' include/_mingw_mac.h
    cp ${inputs.headers}/* include
    echo '#include <sal_rest.h>' >>include/sal.h
    # After this header, a call of strcpy or the like is an error. With MSVC it is a warning at most.
    sed -i 's/^#ifndef STRSAFE_NO_DEPRECATE/#if 0/' include/strsafe.h
    # Its inline functions would clash with libmingwex's, which a file that is not optimised calls.
    sed -i 's/defined(__CRT__NO_INLINE)/1/' include/strsafe.h
    # The header for resource scripts lacks many languages.
    sed -nE 's/^#define ((SUB)?LANG_\w+) +(0x\w+).*/#ifndef \1\n#define \1 \3\n#endif/p' include/winnt.h >>include/winnt.rh
    # The thread library is linked statically, so that a program is one file.
    rm -rf bin lib/*pthread*.dll*
    # Else every program has their debugging information, which on i686 LLD warns that it cannot read.
    for file in lib/*.o lib/lib{mingw32,mingwex,msvcrt,pthread,winpthread}.a; do
      ${needs.tools}/libexec/llvm-objcopy --strip-debug "$file"
    done
    # An empty file for each DLL that has an import library: these are taken to be part of Windows.
    mkdir system32
    grep -ahoE '\b[A-Za-z0-9_.-]+\.(dll|DLL|drv|DRV|cpl)\b' lib/*.a | tr A-Z a-z | sort -u |
      (cd system32 && xargs touch --)

symlinks:
  libexec/${clangTriple}.cfg: libexec/${triple}.cfg
  # These two take the machine from their own name.
  bin/${triple}-dlltool: libexec/llvm-ar
  bin/${triple}-windres: libexec/llvm-rc

cmake: { system: Windows }

components:
  clang:
    source: { paths: [clang/lib/Lex] }

  rc:
    for: host
    requires: [llvm, llvm-libraries, c++, linker, zlib, zstd]
    source: { from: llvm, paths: [llvm/tools/llvm-rc], patches: [rc] }
    cmake: ../toolchains/llvm/rc
    inputs: { common: ../toolchains/llvm/common }
    options:
      CMAKE_CXX_COMPILER: ${host.c++}
      XTC_HOST_LLVM: ${host.llvm.root}
      XTC_SOURCE: ${source}

  lld:
    source: { paths: [lld/COFF, lld/MinGW] }

  compiler-rt:
    # Only for emutls.c, which nothing calls unless -femulated-tls is given.
    options: { CMAKE_C_FLAGS: -D_WIN32_WINNT=0x0600 }

  ssp:
    needs: [clang, tools, sysroot]
    inputs: { sources: ../sysroots/mingw/ssp }
    run: |
      $CC -O2 -ffunction-sections -Wno-prio-ctor-dtor -c ${inputs.sources}/*.c
      mkdir -p ${out}/${triple}/lib
      $AR rc ${out}/${triple}/lib/libssp.a *.o
      # With -fstack-protector, the driver links this one too.
      $AR rc ${out}/${triple}/lib/libssp_nonshared.a

  runtimes:
    options:
      LIBUNWIND_ENABLE_SHARED: OFF
      LIBCXXABI_ENABLE_SHARED: OFF
      LIBCXXABI_STATIC_USES_SHARED_OBJECTS: OFF
      LIBCXX_ENABLE_SHARED: OFF
      LIBCXX_STATIC_USES_SHARED_OBJECTS: OFF
      LIBCXX_ENABLE_STATIC_ABI_LIBRARY: ON
      # <filesystem> calls functions that came with Vista.
      LIBCXX_ADDITIONAL_COMPILE_FLAGS: -D_WIN32_WINNT=0x0600
      # On Windows's own threads, libc++ would need Vista for every program.
      LIBCXXABI_HAS_PTHREAD_API: ON
      LIBCXX_HAS_PTHREAD_API: ON
      LIBCXXABI_HAS_CXA_THREAD_ATEXIT_IMPL: OFF

fromSource:
  components:
    llvm:
      source: { patches: [rc] }
    # `tools` has it.
    rc: { for: host, run: "true" }

run:
  host: wine
  emulator: ${wine}
  format: pe
  libraryPath: WINEPATH
  systemLibraries: [sysroot/system32, sysroot/lib]

probes:
  - probes/windows
  - probes/seh
  - probes/c/init-order
  - probes/cxx/chrono-random
  - probes/cxx/exceptions
  - probes/cxx/format
  - probes/cxx/regex
  - probes/cxx/wide-streams
