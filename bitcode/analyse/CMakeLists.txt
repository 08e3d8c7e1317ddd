# libexec/xtc-analyse: the part of `xtc bitcode` that needs LLVM's libraries.
cmake_minimum_required(VERSION 3.25)
project(xtc-analyse CXX)

include("${XTC_COMMON}/compile.cmake")

add_executable(xtc-analyse
  CallGraph.cpp Callees.cpp Classes.cpp Contents.cpp Flow.cpp Inventory.cpp Library.cpp Memory.cpp
  Merge.cpp Output.cpp Program.cpp Summary.cpp main.cpp)
xtc_compile_like_llvm(xtc-analyse)
xtc_precompile(xtc-analyse "[.]cpp$"
  <llvm/Bitcode/BitcodeReader.h> <llvm/IR/Instructions.h> <llvm/IR/Module.h> <llvm/Support/JSON.h>)
target_compile_options(xtc-analyse PRIVATE -Wall)

xtc_llvm_config(library --link-shared --libfiles)
target_link_libraries(xtc-analyse PRIVATE "${library}")
set_target_properties(xtc-analyse PROPERTIES
  BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH "${XTC_HOST_LLVM_LIBDIR}")
install(TARGETS xtc-analyse DESTINATION libexec)
