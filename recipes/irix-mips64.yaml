# yaml-language-server: $schema=../schemas/recipe.json
version: 1
description: IRIX 6.5 with its usual ABI
extends: irix

triple: mips64-sgi-irix6.5
abi: n32
isa: mips3

vars:
  mabi: n32
  lib: lib32
  programBase: 0x10000000
  qemu: qemu-mipsn32
  glibcPackage: libc6-dev-mipsn32-mips-cross

run:
  libraryPath: LD_LIBRARYN32_PATH
