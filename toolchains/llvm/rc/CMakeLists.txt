# libexec/llvm-rc, the resource compiler, compiled whole and linked with the host's static LLVM.
cmake_minimum_required(VERSION 3.25)
project(xtc-rc CXX)

include(../common/compile.cmake)
include(../common/link.cmake)

set(rc "${XTC_SOURCE}/llvm/tools/llvm-rc")
xtc_sources_under(sources llvm/tools/llvm-rc)
list(TRANSFORM sources PREPEND "${XTC_SOURCE}/")
add_executable(llvm-rc ${sources} main.cpp)

foreach(table Opts WindresOpts)
  add_custom_command(OUTPUT ${table}.inc
    COMMAND "${XTC_HOST_LLVM_BINDIR}/llvm-tblgen" -gen-opt-parser-defs
      -I "${XTC_HOST_LLVM_INCLUDEDIR}" "${rc}/${table}.td" -o ${table}.inc
    DEPENDS "${rc}/${table}.td"
    VERBATIM)
  target_sources(llvm-rc PRIVATE ${table}.inc)
endforeach()

target_include_directories(llvm-rc PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
xtc_compile_like_llvm(llvm-rc)
xtc_link_host_llvm(llvm-rc $<$<PLATFORM_ID:Darwin>:iconv>)

install(TARGETS llvm-rc DESTINATION libexec)
