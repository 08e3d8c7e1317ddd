# The runtimes of -fsanitize=undefined, --coverage and -fprofile-instr-generate, for IRIX.
# compiler-rt's own project would build all of sanitizer_common, of which UBSan needs little.
cmake_minimum_required(VERSION 3.20)
project(xtc-instrumentation C CXX)

set(lib "${XTC_SOURCE}/compiler-rt/lib")
set(CMAKE_C_FLAGS_RELEASE -O1)
set(CMAKE_CXX_FLAGS_RELEASE "-O1 -std=c++17 -nostdinc++ -fno-exceptions -fno-rtti")
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
add_compile_options(-fno-builtin -fno-stack-protector -ffunction-sections -fdata-sections)
include_directories("${lib}" "${lib}/../include")

set(profile Buffer File Internal Merge MergeFile NameVar PlatformLinux Util Value VersionVar Writer)
list(TRANSFORM profile REPLACE ".+" "${lib}/profile/InstrProfiling\\0.c")
add_library(clang_rt.profile STATIC
  ${profile} "${lib}/profile/InstrProfiling.c" "${lib}/profile/GCDAProfiling.c"
  "${lib}/profile/InstrProfilingRuntime.cpp")
target_compile_definitions(clang_rt.profile PRIVATE
  COMPILER_RT_HAS_ATOMICS=1 COMPILER_RT_HAS_FCNTL_LCK=1 COMPILER_RT_HAS_UNAME=1)

set(ubsan diag flags handlers init monitor value)
list(TRANSFORM ubsan REPLACE ".+" "${lib}/ubsan/ubsan_\\0.cpp")
set(common common file flag_parser flags irix libc printf stacktrace_printer suppressions symbolizer
  termination)
list(TRANSFORM common REPLACE ".+" "${lib}/sanitizer_common/sanitizer_\\0.cpp")
add_library(clang_rt.ubsan_standalone STATIC ${ubsan} ${common})

install(TARGETS clang_rt.profile clang_rt.ubsan_standalone
  ARCHIVE DESTINATION "lib/clang/19/lib/${XTC_TRIPLE}")
