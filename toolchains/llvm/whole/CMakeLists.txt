# clang, LLD and the binary utilities, built by LLVM's own CMake project with no LLVM on the host.
#
# Input:    XTC_SOURCE, XTC_FLAGS, XTC_FORMAT, and XTC_BACK_ENDS, a value for LLVM_TARGETS_TO_BUILD.
# Installs: libexec/, and clang's headers.
cmake_minimum_required(VERSION 3.25)
project(xtc-whole C CXX)

include(../common/contents.cmake)
include(quoting.cmake)

function(option_of_llvm name value)
  set(${name} "${value}" CACHE STRING "")
endfunction()

option_of_llvm(LLVM_ENABLE_PROJECTS "clang;lld")
option_of_llvm(LLVM_TARGETS_TO_BUILD "${XTC_BACK_ENDS}")
option_of_llvm(LLVM_TARGET_ARCH host)
foreach(name
    # The result needs only the host's C and C++ libraries, whatever else is installed.
    LLVM_ENABLE_LIBEDIT LLVM_ENABLE_LIBPFM LLVM_ENABLE_LIBXML2 LLVM_ENABLE_ZLIB LLVM_ENABLE_ZSTD
    CLANG_ENABLE_LIBXML2
    # Else the revision of whichever repository holds the source would go in every object.
    LLVM_APPEND_VC_REV
    LLVM_ENABLE_BINDINGS LLVM_ENABLE_WARNINGS CLANG_ENABLE_ARCMT CLANG_ENABLE_STATIC_ANALYZER
    LLVM_INCLUDE_BENCHMARKS LLVM_INCLUDE_DOCS LLVM_INCLUDE_EXAMPLES LLVM_INCLUDE_RUNTIMES
    LLVM_INCLUDE_TESTS LLVM_INCLUDE_UTILS)
  option_of_llvm(${name} OFF)
endforeach()

set(CMAKE_BUILD_TYPE Release)
set(CMAKE_C_FLAGS_RELEASE "${XTC_FLAGS} -DNDEBUG")
set(CMAKE_CXX_FLAGS_RELEASE "${XTC_FLAGS} -DNDEBUG")
add_compile_options("-ffile-prefix-map=${XTC_SOURCE}/=" "-ffile-prefix-map=${CMAKE_BINARY_DIR}/=")
if(NOT APPLE)
  # At -O0, gcc keeps unused functions, and some of them call what only a build with assertions has.
  add_link_options(-s LINKER:--gc-sections)
endif()
add_subdirectory("${XTC_SOURCE}/llvm" llvm EXCLUDE_FROM_ALL)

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
