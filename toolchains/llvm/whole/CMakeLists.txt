# clang, LLD and the binary utilities, built by LLVM's own CMake project with no LLVM on the host.
#
# Input:    XTC_SOURCE, XTC_FLAGS, XTC_FORMAT, and XTC_BACK_ENDS, a value for LLVM_TARGETS_TO_BUILD.
# Installs: libexec/, and clang's headers.
cmake_minimum_required(VERSION 3.25)
project(xtc-whole C CXX)

include(../common/contents.cmake)
include(llvm.cmake)

# The same linker as the default build's, for one object format.
list(TRANSFORM XTC_LINKERS_${XTC_FORMAT} PREPEND lld OUTPUT_VARIABLE linkers)
add_executable(ld.lld ../lld/main.cpp)
get_target_property(includes lldCommon INCLUDE_DIRECTORIES)
target_include_directories(ld.lld PRIVATE ${includes})
target_compile_options(ld.lld PRIVATE -fno-rtti -fno-exceptions)
target_compile_definitions(ld.lld PRIVATE XTC_${XTC_FORMAT})
target_link_libraries(ld.lld PRIVATE ${linkers} lldCommon)
set_target_properties(ld.lld PROPERTIES CXX_STANDARD 17 ENABLE_EXPORTS ON)

if(XTC_FORMAT STREQUAL COFF)
  list(APPEND XTC_UTILITIES rc)
endif()
list(TRANSFORM XTC_UTILITIES PREPEND llvm-)
add_custom_target(programs ALL)
add_dependencies(programs clang ${XTC_UTILITIES})
foreach(program clang ld.lld ${XTC_UTILITIES})
  install(PROGRAMS $<TARGET_FILE:${program}> DESTINATION libexec RENAME ${program})
endforeach()
xtc_install_clang_headers()

include(precompile.cmake)
