# yaml-language-server: $schema=../schemas/recipe.json
version: 1
description: IRIX 6.5 with the old 32-bit ABI
extends: irix

triple: mips-sgi-irix6.5
abi: o32
isa: mips2

vars:
  mabi: 32
  lib: lib
  programBase: 0x400000
  qemu: qemu-mips
  glibcPackage: libc6-dev-mips-cross

run:
  libraryPath: LD_LIBRARY_PATH
