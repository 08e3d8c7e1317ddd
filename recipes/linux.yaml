# yaml-language-server: $schema=../schemas/recipe.json
version: 1
abstract: true
description: Linux with the glibc of Debian's cross packages. docs/targets.md says what a child states.
extends: generic

prefix: /opt/xtc

vars:
  programBase: 0x10000000
  # The folder of the target's loader and libc.
  lib: lib
  # The Debian architecture, and the flavour of its glibc.
  glibc: ${debianArch}

patches:
  compiler-rt: [../patches/llvm-19.1.7/linux/compiler-rt]

flags:
  link: [-Xlinker, "-rpath=${prefix}/lib"]
  finished:
    # So that any object can go in a shared library, and a C++ exception can pass through C.
    - -fPIC
    - -fasynchronous-unwind-tables
    # Else readdir fails under qemu-user, where the kernel gives it 64-bit offsets.
    - -D_FILE_OFFSET_BITS=64
    # Only a file that has a wide atomic object gets anything from it.
    - -Wl,--push-state,--as-needed,-latomic,--pop-state

requires:
  glibc:
    purpose: the target's C library
    file: ["/var/lib/dpkg/info/libc6-dev-${glibc}-cross.md5sums"]
    apt: ["libc6-dev-${glibc}-cross"]
  kernel-headers:
    purpose: glibc's headers include them
    file: ["/var/lib/dpkg/info/linux-libc-dev-${debianArch}-cross.md5sums"]
    apt: ["linux-libc-dev-${debianArch}-cross"]
  qemu:
    purpose: runs the programs
    program: ["${qemu}"]
    apt: [qemu-user]

sysroot:
  requires: [glibc, kernel-headers]
  inputs: { copy: ../sysroots/debian/copy.sh }
  run: |
    top=/usr/${debianTriple}
    libraries=(libc6-${glibc}-cross libc6-dev-${glibc}-cross)
    # Every flavour's headers are in the package of the architecture's own glibc.
    bash ${inputs.copy} ${out} "$top"/include usr/include \
      libc6-dev-${debianArch}-cross libc6-dev-${glibc}-cross linux-libc-dev-${debianArch}-cross
    bash ${inputs.copy} ${out} "$top"/${lib} ${lib} "$${libraries[@]}"
    # clang's driver goes to the libraries by way of lib/..
    mkdir -p ${out}/sysroot/lib
    # This is a linker script. Its paths are taken to be within the sysroot.
    sed -i "s|$top||g" ${out}/sysroot/${lib}/libc.so

cmake: { system: Linux }

components:
  compiler-rt:
    options:
      COMPILER_RT_BUILD_CRT: ON
      COMPILER_RT_HAS_INITFINI_ARRAY: ON
      # libunwind finds the tables through the program headers.
      COMPILER_RT_CRT_USE_EH_FRAME_REGISTRY: OFF

  # The atomic operations that take a lock. A process must have one copy, and so one set of locks.
  libatomic:
    needs: [lld, compiler-rt]
    source: { from: llvm, paths: [compiler-rt/lib/builtins] }
    run: |
      tools=${toolchain}/bin/${triple}
      "$tools"-cc -O2 -fPIC -fno-builtin -Wno-atomic-alignment -c compiler-rt/lib/builtins/atomic.c
      mkdir -p ${out}/${triple}/lib
      "$tools"-ar rcD ${out}/${triple}/lib/libatomic.a atomic.o
      # Not GCC's name, since its library has more in it.
      "$tools"-cc -shared --unwindlib=none -Wl,-soname,libxtcatomic.so.1 atomic.o \
        -o ${out}/${triple}/lib/libxtcatomic.so.1
      ln -s libxtcatomic.so.1 ${out}/${triple}/lib/libatomic.so

  runtimes:
    options:
      # With this, -lc++ is all that a static link needs too.
      LIBCXX_STATICALLY_LINK_ABI_IN_STATIC_LIBRARY: ON

run:
  host: qemu-user
  emulator: ${qemu}
  emulatorArgs: [-cpu, "${qemuCpu}"]
  systemLibraries: ["sysroot/${lib}"]

# The others are about IRIX, or meet a limit that docs/targets.md lists.
probes:
  - probes/c/callbacks
  - probes/c/calls
  - probes/c/dlopen
  - probes/c/init-order
  - probes/c/large-arguments
  - probes/c/narrow-atomics
  - probes/math/environment
  - probes/math/quiet-nan
  - probes/posix/directories
  - probes/posix/mmap
  - probes/posix/patterns
  - probes/posix/sockets
  - probes/posix/time
  - probes/posix/users
  - probes/cxx/across-dsos
  - probes/cxx/atomics
  - probes/cxx/c-host
  - probes/cxx/chrono-random
  - probes/cxx/exceptions
  - probes/cxx/filesystem
  - probes/cxx/format
  - probes/cxx/regex
  - probes/cxx/static-order
  - probes/cxx/static-runtime
  - probes/cxx/streams
  - probes/cxx/thread-local
  - probes/cxx/threads
  - probes/cxx/wide-streams
