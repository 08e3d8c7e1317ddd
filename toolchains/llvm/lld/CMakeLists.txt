# LLD's ELF linker, compiled whole and linked with the host's static LLVM.
#
# Input:    XTC_HOST_LLVM, XTC_LLVM_OBJECTS, and XTC_SOURCE with lld/{Common,ELF,include}.
# Installs: libexec/ld.lld
cmake_minimum_required(VERSION 3.24)
project(xtc-lld CXX)

include(../common/compile.cmake)
include(../common/link.cmake)

set(lld "${XTC_SOURCE}/lld")
if(NOT EXISTS "${lld}/ELF/Options.td")
  message(FATAL_ERROR
    "XTC_SOURCE is '${XTC_SOURCE}', which has no lld/ELF. "
    "Point it at an LLVM tree with lld/Common, lld/ELF and lld/include.")
endif()

set(generated "${CMAKE_CURRENT_BINARY_DIR}/generated")
set(LLD_VERSION "${XTC_LLVM_VERSION}")
configure_file("${lld}/include/lld/Common/Version.inc.in" "${generated}/lld/Common/Version.inc")
file(CONFIGURE OUTPUT "${generated}/VCSVersion.inc" CONTENT "")
add_custom_command(OUTPUT "${generated}/Options.inc"
  COMMAND "${XTC_HOST_LLVM_BINDIR}/llvm-tblgen" -gen-opt-parser-defs
    -I "${XTC_HOST_LLVM_INCLUDEDIR}" "${lld}/ELF/Options.td" -o "${generated}/Options.inc"
  DEPENDS "${lld}/ELF/Options.td"
  VERBATIM)

# Globbed, so that a patch can add a file. Brackets in the path would be read as a pattern.
string(REGEX REPLACE "([][*?])" "[\\1]" pattern "${lld}")
file(GLOB_RECURSE sources RELATIVE "${XTC_SOURCE}" CONFIGURE_DEPENDS
  "${pattern}/Common/*.cpp" "${pattern}/ELF/*.cpp")
xtc_largest_first(sources)
list(TRANSFORM sources PREPEND "${XTC_SOURCE}/")

add_executable(ld.lld ${sources} main.cpp "${generated}/Options.inc")
target_include_directories(ld.lld PRIVATE "${lld}/include" "${lld}/ELF" "${generated}")
xtc_compile_like_llvm(ld.lld)
xtc_link_llvm(ld.lld)

# Nearly every file includes these, and parsing them takes longer than compiling most files.
xtc_precompile(ld.lld "[.]cpp$"
  <InputFiles.h> <OutputSections.h> <SymbolTable.h> <SyntheticSections.h> <Target.h>
  <lld/Common/CommonLinkerContext.h>)

# This one is short but slow, for other headers. Without these it is compiled while they are.
set_source_files_properties("${lld}/ELF/Irix/Bitcode.cpp" PROPERTIES SKIP_PRECOMPILE_HEADERS ON)

install(TARGETS ld.lld DESTINATION libexec)
