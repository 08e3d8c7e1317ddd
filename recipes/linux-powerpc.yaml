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

patches:
  compiler-rt: [../patches/llvm-19.1.7/powerpc/compiler-rt]

flags:
  compile: ["-mcpu=${isa}", -msecure-plt]

meson: { cpuFamily: ppc, endian: big }

run:
  machines: [ppc, ppc64]
