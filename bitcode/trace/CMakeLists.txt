# libexec/xtc-trace, which watches a build for `xtc bitcode capture`.
cmake_minimum_required(VERSION 3.25)
project(xtc-trace CXX)

add_executable(xtc-trace
  Adjust.cpp ClangCommand.cpp GccBranches.cpp GccStep.cpp Launch.cpp Program.cpp Settings.cpp
  System.cpp Tracer.cpp main.cpp)
set_target_properties(xtc-trace PROPERTIES CXX_STANDARD 20 CXX_EXTENSIONS OFF)
target_compile_options(xtc-trace PRIVATE -O1 -Wall -Wextra)
target_precompile_headers(xtc-trace PRIVATE <algorithm> <filesystem> <fstream> <map> <optional>)
# It starts in the build's environment, whose LD_LIBRARY_PATH may hold anything.
target_link_options(xtc-trace PRIVATE -s -static-libstdc++ -static-libgcc)

add_library(xtc-gold-plugin MODULE GoldPlugin.cpp)
set_target_properties(xtc-gold-plugin PROPERTIES PREFIX "")
target_compile_definitions(xtc-gold-plugin PRIVATE "XTC_GOLD=\"${XTC_HOST_LLVM}/lib/LLVMgold.so\"")
target_link_options(xtc-gold-plugin PRIVATE -nostdlib++ -Wl,--as-needed)

include("${XTC_COMMON}/compile.cmake")
add_library(xtc-class-tests MODULE ClassTests.cpp)
xtc_compile_like_llvm(xtc-class-tests)
set_target_properties(xtc-class-tests PROPERTIES PREFIX "")

install(TARGETS xtc-trace xtc-gold-plugin xtc-class-tests DESTINATION libexec)
