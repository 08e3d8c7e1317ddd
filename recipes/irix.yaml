# yaml-language-server: $schema=../schemas/recipe.json
version: 1
abstract: true
description: What the IRIX recipes share. A child states triple, abi, isa and the ABI's variables.
extends: llvm-19.1.7

prefix: /opt/xtc

vars:
  # Emit PT_MIPS_OPTIONS and DT_MIPS_OPTIONS on n32 (RLD-12). Ports disagree on whether rld wants them.
  mipsOptions: false
  backEnds: Mips
  # Where `xtc doctor --user` gets the packages that conda-forge lacks.
  debianMirror: https://deb.debian.org/debian

patches:
  instrumentation: [../patches/llvm-19.1.7/instrumentation]

flags:
  compile: ["-mabi=${mabi}", "-march=${isa}"]
  link:
    # rld has no $ORIGIN. -Xlinker, because -Wl would split the path at a comma.
    - -Xlinker
    - -rpath=${prefix}/${lib}
    # As GNU ld does. A version script often names functions that some configurations leave out.
    - -Wl,--undefined-version
    - { when: "${mipsOptions}", flag: "-Wl,-z,mips-options" }

sysroot:
  needs: [clang, lld, tools]
  cmake: ../sysroots/irix
  options: { XTC_ABI: "${abi}" }

# _WCHAR_T, max_align_t, xlocale.h, and the declarations of the compatibility library.
shims: [../sysroots/irix-overlay/include]

symlinks:
  ${triple}/lib/crtbeginS.o: lib/clang/19/lib/${triple}/clang_rt.crtbegin.o
  ${triple}/lib/crtendS.o: lib/clang/19/lib/${triple}/clang_rt.crtend.o

cmake:
  system: IRIX
  platform: ../cmake/Platform/IRIX.cmake

meson: { endian: big }

autoconf:
  # The name that config.guess gives a machine in every ABI, and so the one that packages know.
  ac_cv_host: mips-sgi-irix6.5
  ac_cv_host_alias: mips-sgi-irix6.5
  # Each of these is what the check itself finds on the simulator and on SGI's libc.
  ac_cv_c_stack_direction: -1
  ac_cv_func_chown_works: "yes"
  ac_cv_func_closedir_void: "no"
  ac_cv_func_fnmatch_works: "yes"
  ac_cv_func_fork_works: "yes"
  ac_cv_func_malloc_0_nonnull: "yes"
  ac_cv_func_memcmp_working: "yes"
  ac_cv_func_mmap_fixed_mapped: "yes"
  ac_cv_func_realloc_0_nonnull: "yes"
  ac_cv_func_stat_empty_string_bug: "no"
  ac_cv_func_strcoll_works: "yes"
  ac_cv_func_strnlen_working: "yes"
  ac_cv_func_strtod: "yes"
  ac_cv_func_utime_null: "yes"
  ac_cv_func_vfork_works: "yes"

ports:
  libdir: ${lib}

requires:
  qemu:
    purpose: runs the sim host
    program: ["${qemu}", "${qemu}-static"]
    apt: [qemu-user]
    debs:
      - sha256: c3e3ba2bd87f8c5b9a5da5ef21b5a3b82d7c63b89dd448d9ddaa4eabc5b6e402
        mirrors: ["${debianMirror}/pool/main/q/qemu/qemu-user-static_7.2+dfsg-7+deb12u18+b3_amd64.deb"]
  glibc:
    purpose: the sim host is built on it
    file: ["/usr/mips-linux-gnu/${lib}/libc.a"]
    apt: ["${glibcPackage}"]
    debs:
      - sha256: f0422c1fb2afda31f49f31d21079c7a32c5c9b442d2b96c57a58d215e15c0ddf
        mirrors: ["${debianMirror}/pool/main/c/cross-toolchain-base-mipsen/linux-libc-dev-mips-cross_6.1.8-1cross2_all.deb"]
      - sha256: d6172dbbf56ff443b8742867959553a25e0891f8bd8e8b85001b35f002e2a26c
        mirrors: ["${debianMirror}/pool/main/c/cross-toolchain-base-mipsen/libc6-mips-cross_2.36-8cross2_all.deb"]
      - sha256: bc71c8d719aac14c5522fa261dbec6a11a2297ad22b75cf390818b06f225d687
        mirrors: ["${debianMirror}/pool/main/c/cross-toolchain-base-mipsen/libc6-dev-mips-cross_2.36-8cross2_all.deb"]
      - sha256: 269c500b82b5855411120d0f9b594648de835cdc532d8e6e61e292fa447ba2d0
        mirrors: ["${debianMirror}/pool/main/c/cross-toolchain-base-mipsen/libc6-mipsn32-mips-cross_2.36-8cross2_all.deb"]
      - sha256: 1de6cbd1dc7f50ff3e7efba60d6de4fd9ebb155a543b24a02566aa30579e6336
        mirrors: ["${debianMirror}/pool/main/c/cross-toolchain-base-mipsen/libc6-dev-mipsn32-mips-cross_2.36-8cross2_all.deb"]
      - sha256: 4d37e0a66d7970e602abf8c6f1b5a4792fb0c9710ac0458b186745fd2e9ea048
        mirrors: ["${debianMirror}/pool/main/c/cross-toolchain-base-mipsen/libc6-mips64-mips-cross_2.36-8cross2_all.deb"]
      - sha256: effe6a86cdfa1e77cab99bf92e8cf5bab0c41ae5596e57d268f187ca6d1b6525
        mirrors: ["${debianMirror}/pool/main/c/cross-toolchain-base-mipsen/libc6-dev-mips64-mips-cross_2.36-8cross2_all.deb"]

components:
  compat:
    needs: [sysroot, shims]
    cmake: ../irix/compat
    options: { XTC_TRIPLE: "${triple}" }

  # What `xtc run` has rld load ahead of a program on a machine, to report a crash.
  crash:
    needs: [lld, compat, compiler-rt]
    cmake: ../irix/crash

  instrumentation:
    needs: [compat]
    source:
      from: llvm
      paths: [compiler-rt/include, compiler-rt/lib/profile, compiler-rt/lib/sanitizer_common, compiler-rt/lib/ubsan]
      patches: [instrumentation]
    cmake: ../toolchains/llvm/instrumentation
    options: { XTC_SOURCE: "${source}", XTC_TRIPLE: "${triple}" }

  compiler-rt:
    needs: [shims]

  runtimes:
    needs: [compat]
    inputs: { linking: ../irix/runtimes }
    options:
      CMAKE_PROJECT_INCLUDE: ${inputs.linking}/project.cmake
      # rld would try to load a linker script.
      LIBCXX_ENABLE_ABI_LINKER_SCRIPT: OFF
      # Only -pthread links libpthread.
      LIBUNWIND_WEAK_PTHREAD_LIB: ON
      # CMake's checks link nothing here, and so would find all of these.
      LIBUNWIND_HAS_DL_LIB: OFF
      LIBUNWIND_HAS_PTHREAD_LIB: OFF
      LIBCXXABI_HAS_CXA_THREAD_ATEXIT_IMPL: OFF
      LIBCXXABI_HAS_PTHREAD_LIB: OFF
      LIBCXX_HAS_ATOMIC_LIB: OFF
      LIBCXX_HAS_PTHREAD_LIB: OFF
      LIBCXX_HAS_RT_LIB: OFF

  sim:
    for: host
    install: false
    requires: [llvm, c++, linker, qemu, glibc]
    cmake: ../irix/sim
    inputs: { sysroot: ../sysroots/irix, crash: ../irix/crash }
    options:
      XTC_ABI: ${abi}
      XTC_HOST_LLVM: ${host.llvm.root}
      XTC_CRASH_SOURCE: ${inputs.crash}
      XTC_GLIBC: ${host.glibc.root}
      XTC_SYSROOT_SOURCE: ${inputs.sysroot}

fromSource:
  components:
    sim:
      for: host
      install: false
      needs: [llvm]
      requires: [qemu, glibc]
      cmake: ../irix/sim
      inputs: { sysroot: ../sysroots/irix, crash: ../irix/crash }
      options:
        CMAKE_CXX_COMPILER: ${needs.llvm}/libexec/clang
        CMAKE_AR: ${needs.llvm}/libexec/llvm-ar
        XTC_ABI: ${abi}
        XTC_LINKER: ${needs.llvm}/libexec/ld.lld
        XTC_CRASH_SOURCE: ${inputs.crash}
        XTC_GLIBC: ${host.glibc.root}
        XTC_SYSROOT_SOURCE: ${inputs.sysroot}

run:
  host: sim
  loader: rld
  simulator: sim
  libraries: ["${triple}/lib"]
  systemLibraries: ["sysroot/usr/${lib}", "sysroot/${lib}"]

runtimeTests:
  failures:
    - cause: At -O0, its one object needs more than the 64 KiB of GOT that code without -mxgot can reach.
      tests:
        - libcxxabi/catch_multi_level_pointer.pass.cpp
        - libcxx/std/experimental/simd/simd.class/simd_copy.pass.cpp
    - cause: For a system that it does not know, the test expects glibc's or BSD's own wording of a locale, and not CLDR's.
      tests:
        - libcxx/std/localization/locale.categories/category.monetary/locale.money.put/locale.money.put.members/put_long_double_fr_FR.pass.cpp
        - libcxx/std/localization/locale.categories/category.time/locale.time.get.byname/get_one.pass.cpp
        - libcxx/std/localization/locale.categories/category.time/locale.time.get.byname/get_one_wide.pass.cpp
        - libcxx/std/time/time.cal/time.cal.ymdlast/time.cal.ymdlast.nonmembers/ostream.pass.cpp
        - libcxx/std/time/time.cal/time.cal.ymwdlast/time.cal.ymwdlast.nonmembers/ostream.pass.cpp
        - libcxx/std/time/time.syn/formatter.hh_mm_ss.pass.cpp
        - libcxx/std/time/time.syn/formatter.sys_time.pass.cpp
    - cause: Every byte is a character in the "C" locale, as POSIX asks. The test allows that only on the systems that it names.
      tests:
        - libcxx/std/localization/locale.categories/category.ctype/locale.ctype.byname/widen_1.pass.cpp
        - libcxx/std/localization/locale.categories/category.ctype/locale.ctype.byname/widen_many.pass.cpp
    - cause: A long double that is a pair of doubles is no IEEE type. The test allows that only on PowerPC.
      tests: [libcxx/std/language.support/support.limits/limits/numeric.limits.members/is_iec559.pass.cpp]
    - cause: The test wants a square root exact to the last bit, and with a pair of doubles it is off in the 106th.
      tests: [libcxx/std/numerics/c.math/cmath.pass.cpp]
    - cause: IRIX cannot set the nanoseconds of a file's time.
      tests: [libcxx/std/input.output/filesystems/fs.op.funcs/fs.op.last_write_time]

probes:
  - probes/c
  - probes/posix
  - probes/compat
  - probes/math
  - probes/cxx
  - probes/irix
  - probes/hardware
