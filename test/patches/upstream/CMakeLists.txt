# llc and llvm-mc, which LLVM's own tests drive, linked once without the patches and once with.
#
# Input:  XTC_HOST_LLVM, XTC_SOURCE, and XTC_SIDES, a list of folders with lib/libxtc-llvm.a.
# Output: bin/llc and bin/llvm-mc in each of them.
cmake_minimum_required(VERSION 3.25)
project(xtc-test-tools CXX)

include(../../../toolchains/llvm/common/compile.cmake)
include(../../../toolchains/llvm/common/link.cmake)

foreach(tool llc llvm-mc)
  file(GLOB sources "${XTC_SOURCE}/llvm/tools/${tool}/*.cpp")
  add_library(${tool} OBJECT ${sources})
  xtc_compile_like_llvm(${tool})

  foreach(XTC_LLVM_OBJECTS IN LISTS XTC_SIDES)
    cmake_path(GET XTC_LLVM_OBJECTS FILENAME side)
    add_executable(${side}-${tool} $<TARGET_OBJECTS:${tool}>)
    xtc_link_llvm(${side}-${tool})
    set_target_properties(${side}-${tool} PROPERTIES
      OUTPUT_NAME ${tool} RUNTIME_OUTPUT_DIRECTORY "${XTC_LLVM_OBJECTS}/bin")
  endforeach()
endforeach()
