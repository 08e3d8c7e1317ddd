# yaml-language-server: $schema=../schemas/recipe.json
description: What the tests and the linter need beyond the shipped recipes, for `xtc doctor`
triple: none
abi: none
isa: none

requires:
  clang-format:
    purpose: checks the layout of C and C++
    program: [clang-format-19]
    apt: [clang-format-19]
  lit:
    purpose: runs the patches' own tests
    file: [/usr/lib/llvm-19/build/utils/lit/lit.py]
    apt: [llvm-19-tools]
  old-gold:
    purpose: makes GNU ar stumble over embedded bitcode
    file: [/usr/lib/bfd-plugins/LLVMgold-14.so]
    apt: [llvm-14-linker-tools]
  gnu-ld:
    purpose: makes Linux files for `xtc check` to find fault with
    program: [mips-linux-gnu-ld]
    apt: [binutils-mips-linux-gnu]
  mips-gcc:
    purpose: the compiler that ours must agree with, and that must not change a build
    program: [mips-linux-gnu-gcc-12]
    apt: [gcc-12-mips-linux-gnu]
  powerpc-gcc:
    purpose: has the same long double as IRIX
    program: [powerpc64-linux-gnu-gcc-12]
    apt: [gcc-12-powerpc64-linux-gnu]
  powerpc-glibc:
    purpose: has the functions of that long double
    file: [/usr/powerpc64-linux-gnu/lib/libc.a]
    apt: [libc6-dev-ppc64-cross]
  csmith:
    purpose: writes random C programs
    # Asked for its version, it would leave a file in the current folder.
    file: [/usr/bin/csmith]
    apt: [csmith]
  csmith-headers:
    purpose: those programs include them
    file: [/usr/include/csmith/csmith.h]
    apt: [libcsmith-dev]
  openssl:
    purpose: makes a certificate for an HTTPS server on loopback
    program: [openssl]
    apt: [openssl]
  sshd:
    purpose: an SSH server on loopback
    file: [/usr/sbin/sshd]
    apt: [openssh-server]
  ssh-keygen:
    purpose: makes keys for the SSH tests
    file: [/usr/bin/ssh-keygen]
    apt: [openssh-client]
  dropbear:
    purpose: a second SSH server on loopback
    file: [/usr/sbin/dropbear]
    apt: [dropbear-bin]
  tcsh:
    purpose: the login shell of those servers
    program: [tcsh]
    apt: [tcsh]
  nss-wrapper:
    purpose: gives those servers an account that is not the machine's
    file: [/usr/share/doc/libnss-wrapper/copyright]
    apt: [libnss-wrapper]
  make:
    purpose: builds ports and the example
    program: [make]
    apt: [make]
  bzip2:
    purpose: unpacks zlib
    program: [bzip2]
    apt: [bzip2]
  meson:
    purpose: builds the example
    program: [meson]
    apt: [meson]
  pkg-config:
    purpose: finds ports
    program: [pkg-config]
    apt: [pkgconf]
  autoconf:
    purpose: builds the example, and has the checks that the site file answers
    program: [autoconf]
    apt: [autoconf]
  automake:
    purpose: builds the example
    program: [automake]
    apt: [automake]
  libtool:
    purpose: builds the example
    program: [libtoolize]
    apt: [libtool]
  python:
    purpose: runs lit
    program: [python3]
    apt: [python3]
  ccache:
    purpose: a real compiler cache
    program: [ccache]
    apt: [ccache]
  distccd:
    purpose: compile servers on loopback
    program: [distccd]
    apt: [distcc]
  cc:
    purpose: compiles the toy components
    program: [cc]
    apt: [gcc, libc6-dev]
  gdb:
    purpose: is what xtc debug starts
    program: [gdb-multiarch]
    apt: [gdb-multiarch]
  clangd:
    purpose: must find the headers in a new project
    program: [clangd-19]
    apt: [clangd-19]
  tcl-dev:
    purpose: builds the tests of SQLite for this machine
    file: [/usr/include/tcl8.6/tcl.h]
    apt: [tcl-dev]
  tclsh:
    purpose: assembles SQLite's source
    program: [tclsh]
    apt: [tcl]
