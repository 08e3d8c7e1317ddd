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
  # qemu's default ignores a change of the rounding mode.
  qemuCpu: MIPS64R2-generic

flags:
  compile: [-mabi=n32, "-march=${isa}"]

meson: { endian: big }

run:
  machines: [mips64]

# These print the numbers of flags, signals and errors, which Linux on MIPS has from IRIX.
probes: [probes/posix/files, probes/posix/signals, probes/posix/threads]
