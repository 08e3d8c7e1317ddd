# The patched files of llvm/, as one archive that clang and LLD link ahead of the host's libraries.
cmake_minimum_required(VERSION 3.25)
project(xtc-llvm CXX)

include(../common/compile.cmake)
include(../common/patched-sources.cmake)
include(tables.cmake)

# Compiled even when no patch touches it: Debian's copy turns off MIPS IV's multiply-add.
set(pristine llvm/lib/Target/Mips/MipsSubtarget.cpp)

xtc_patched_sources(sources llvm ${pristine})
xtc_largest_first(sources)

add_library(xtc-llvm STATIC omitted.cpp)
xtc_add_llvm_sources(xtc-llvm ${sources})
xtc_add_tables(xtc-llvm ${sources})
xtc_compile_like_llvm(xtc-llvm)
xtc_precompile(xtc-llvm "/Target/Mips/[^/]+$"
  <llvm/CodeGen/GlobalISel/CallLowering.h> <llvm/CodeGen/GlobalISel/InstructionSelector.h>
  <llvm/CodeGen/GlobalISel/LegalizerInfo.h> <llvm/CodeGen/MachineFunctionPass.h>
  <llvm/CodeGen/SelectionDAG.h> <llvm/CodeGen/TargetInstrInfo.h> <llvm/CodeGen/TargetLowering.h>)

install(TARGETS xtc-llvm ARCHIVE DESTINATION lib)
