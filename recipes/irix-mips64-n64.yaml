# yaml-language-server: $schema=../schemas/recipe.json
version: 1
description: IRIX 6.5 with 64-bit pointers, for a 64-bit kernel
extends: irix

triple: mips64-sgi-irix6.5
abi: n64
isa: mips3

vars:
  mabi: 64
  lib: lib64
  programBase: 0x10000000
  qemu: qemu-mips64
  glibcPackage: libc6-dev-mips64-mips-cross

run:
  libraryPath: LD_LIBRARY64_PATH
