# Adds LLVM's own project, with clang and LLD, of which only what a target needs is built.
#
# Input: XTC_SOURCE, XTC_FLAGS, and XTC_BACK_ENDS, a value for LLVM_TARGETS_TO_BUILD.

include("${CMAKE_CURRENT_LIST_DIR}/quoting.cmake")

function(option_of_llvm name value)
  set(${name} "${value}" CACHE STRING "")
endfunction()

option_of_llvm(LLVM_ENABLE_PROJECTS "clang;lld")
option_of_llvm(LLVM_TARGETS_TO_BUILD "${XTC_BACK_ENDS}")
option_of_llvm(LLVM_TARGET_ARCH host)
foreach(name
    # The result needs only the system's C and C++ libraries, whatever else is installed.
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
