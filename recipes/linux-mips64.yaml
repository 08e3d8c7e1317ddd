# yaml-language-server: $schema=../schemas/recipe.json
version: 1
description: Linux on big-endian 64-bit MIPS, with the n32 ABI
extends: linux

triple: mips64-unknown-linux-gnuabin32
abi: n32
# What Debian's glibc is compiled for.
isa: mips64r2

vars:
  backEnds: Mips
  debianArch: mips
  debianTriple: mips-linux-gnu
  glibc: mipsn32-mips
  lib: lib32
  qemu: qemu-mipsn32

flags:
  compile: [-mabi=n32, "-march=${isa}"]

meson: { endian: big }

run:
  machines: [mips64]
