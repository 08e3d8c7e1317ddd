# yaml-language-server: $schema=../schemas/recipe.json
version: 1
description: Linux on 32-bit big-endian PowerPC, as on a Power Macintosh
extends: linux

triple: powerpc-unknown-linux-gnu
abi: powerpc
isa: "603"

vars:
  backEnds: PowerPC
  debianArch: powerpc
  debianTriple: powerpc-linux-gnu
  qemu: qemu-ppc
  qemuCpu: "750"

patches:
  compiler-rt: [../patches/llvm-19.1.7/powerpc/compiler-rt]

flags:
  compile: ["-mcpu=${isa}", -msecure-plt]

requires:
  perl: { purpose: edits the sysroot's libm, program: [perl], apt: [perl-base] }

steps:
  # glibc uses POWER9's forms of mffs, in which older processors ignore the extra bits, but
  # qemu 7.2 stops. This clears those bits in the copy that qemu loads.
  plain-mffs:
    requires: [perl]
    run: |
      library=sysroot/lib/libm.so.6
      objcopy=${toolchain}/libexec/llvm-objcopy
      "$objcopy" --dump-section .text=code ${toolchain}/$library /dev/null
      ${host.perl} -0777 -pi -e '$_ = pack "N*",
        map { ($_ & 0xfc1007ff) == 0xfc10048e ? $_ & 0xffe007ff : $_ } unpack "N*"' code
      mkdir -p ${out}/sysroot/lib
      "$objcopy" --update-section .text=code ${toolchain}/$library ${out}/$library

meson: { cpuFamily: ppc, endian: big }

run:
  machines: [ppc, ppc64]
