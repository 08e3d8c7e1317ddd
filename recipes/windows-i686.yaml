# yaml-language-server: $schema=../schemas/recipe.json
version: 1
description: 32-bit Windows from XP on, with SEH that catches hardware faults
extends: windows

abi: i686
isa: i686

vars:
  mingwPackage: mingw-w64-i686-dev
  winver: "0x0501"
  wine: /usr/lib/wine/wine
  winePackage: wine32:i386

flags:
  # XP starts no program that asks for a later version, as LLD's do by default.
  link:
    - -Wl,--major-os-version,5,--minor-os-version,1
    - -Wl,--major-subsystem-version,5,--minor-subsystem-version,1
  finished: [-lxp]

components:
  xp:
    needs: [clang, tools, sysroot]
    inputs: { source: ../sysroots/mingw/xp.c }
    run: |
      $CC -O2 -ffunction-sections -c ${inputs.source} -o xp.o
      mkdir -p ${out}/${triple}/lib
      $AR rc ${out}/${triple}/lib/libxp.a xp.o

meson: { cpuFamily: x86 }

probes: [probes/seh32]
