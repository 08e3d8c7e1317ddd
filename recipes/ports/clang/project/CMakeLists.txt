# clang, LLD and the binary tools as one program, so that they share one copy of LLVM on the disk
# and in memory.
#
# Input:    XTC_SOURCE, XTC_FLAGS, XTC_BACK_ENDS and XTC_WITH_CLANG. llvm.cmake is beside this file.
# Installs: libexec/llvm, in XTC_TREE.
cmake_minimum_required(VERSION 3.25)
project(xtc-native C CXX)

set(LLVM_ENABLE_OBJLIB ON)
include(llvm.cmake)

add_executable(xtc-llvm main.cpp)
set_target_properties(xtc-llvm PROPERTIES
  CXX_STANDARD 17 OUTPUT_NAME llvm RUNTIME_OUTPUT_DIRECTORY libexec)
get_target_property(includes lldCommon INCLUDE_DIRECTORIES)
target_include_directories(xtc-llvm PRIVATE ${includes})
target_compile_options(xtc-llvm PRIVATE -fno-rtti -fno-exceptions)
target_link_libraries(xtc-llvm PRIVATE lldELF lldCommon)
# rld has no $ORIGIN, so a tree that can be unpacked anywhere cannot rest on its own libc++.
target_link_options(xtc-llvm PRIVATE -static-libstdc++)
# The program is stripped, and a debugger or a benchmark needs a place to stop.
target_link_options(xtc-llvm PRIVATE LINKER:--export-dynamic-symbol=main)

set(programs llvm-ar llvm-nm llvm-objcopy llvm-objdump)
if(XTC_WITH_CLANG)
  list(APPEND programs clang)
  target_compile_definitions(xtc-llvm PRIVATE XTC_WITH_CLANG)
endif()
foreach(program IN LISTS programs)
  # LLVM keeps each program's `main` apart from the rest of its objects.
  get_target_property(libraries ${program} LINK_LIBRARIES)
  target_link_libraries(obj.${program} ${libraries})
  target_link_libraries(xtc-llvm PRIVATE obj.${program})
endforeach()
install(TARGETS xtc-llvm DESTINATION "${XTC_TREE}/libexec")

include(precompile.cmake)
