# yaml-language-server: $schema=../schemas/recipe.json
version: 1
description: 64-bit Windows, with SEH that catches hardware faults
extends: windows

abi: x86_64
isa: x86-64

vars:
  mingwPackage: mingw-w64-x86-64-dev
  winver: "0x0601"
  wine: /usr/lib/wine/wine64
  winePackage: wine64
