# yaml-language-server: $schema=../schemas/recipe.json
version: 1
abstract: true
description: What targets share that clang already knows. Its driver is told where the toolchain keeps things.
extends: llvm-19.1.7

flags:
  compile:
    - -stdlib++-isystem<CFGDIR>/../${triple}/include/c++/v1
    - -isystem<CFGDIR>/../ports/include
  link:
    - -fuse-ld=lld
    - --rtlib=compiler-rt
    - --unwindlib=libunwind
    - -stdlib=libc++
    # By -Xlinker, these come after the user's own -L.
    - -Xlinker
    - -L<CFGDIR>/../${triple}/lib
    - -Xlinker
    - -L<CFGDIR>/../ports/lib

components:
  runtimes:
    options:
      # CMake's checks link nothing here, and so would find every library.
      LIBCXX_HAS_ATOMIC_LIB: OFF

run:
  libraries: ["${triple}/lib"]
