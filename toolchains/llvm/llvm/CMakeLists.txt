# The patched files of llvm/, as one archive that clang and LLD link ahead of the host's libraries.
cmake_minimum_required(VERSION 3.25)
project(xtc-llvm CXX)

include(../common/compile.cmake)
include(../common/patched-sources.cmake)
include(tables.cmake)

# Compiled even when no patch touches it: Debian's copy turns off MIPS IV's multiply-add.
set(pristine llvm/lib/Target/Mips/MipsSubtarget.cpp)

xtc_patched_sources(sources llvm ${pristine})

add_library(xtc-llvm STATIC omitted.cpp)
xtc_add_llvm_sources(xtc-llvm ${sources})
xtc_add_tables(xtc-llvm ${sources})
xtc_compile_like_llvm(xtc-llvm)

install(TARGETS xtc-llvm ARCHIVE DESTINATION lib)
