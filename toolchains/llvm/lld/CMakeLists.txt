# LLD for one object format, compiled whole and linked with the host's static LLVM.
#
# Input:    XTC_HOST_LLVM, XTC_LLVM_OBJECTS, XTC_FORMAT, and XTC_SOURCE with lld/Common,
#           lld/include and the format's folders.
# Installs: libexec/ld.lld
cmake_minimum_required(VERSION 3.24)
project(xtc-lld CXX)

include(../common/compile.cmake)
include(../common/link.cmake)

set(XTC_FORMAT ELF CACHE STRING "ELF or COFF")
set(linkers ${XTC_LINKERS_${XTC_FORMAT}})
if(NOT linkers)
  message(FATAL_ERROR "The object format is '${XTC_FORMAT}'. Give ELF or COFF.")
endif()

set(lld "${XTC_SOURCE}/lld")
set(generated "${CMAKE_CURRENT_BINARY_DIR}/generated")
add_executable(ld.lld)

set(sources "")
foreach(folder Common ${linkers})
  xtc_sources_under(own lld/${folder})
  list(APPEND sources ${own})
endforeach()
xtc_largest_first(sources)
list(TRANSFORM sources PREPEND "${XTC_SOURCE}/")
target_sources(ld.lld PRIVATE ${sources} main.cpp)

set(LLD_VERSION "${XTC_LLVM_VERSION}")
configure_file("${lld}/include/lld/Common/Version.inc.in" "${generated}/lld/Common/Version.inc")
file(CONFIGURE OUTPUT "${generated}/VCSVersion.inc" CONTENT "")
foreach(linker IN LISTS linkers)
  set(options "${generated}/${linker}/Options.inc")
  file(MAKE_DIRECTORY "${generated}/${linker}")
  add_custom_command(OUTPUT "${options}"
    COMMAND "${XTC_HOST_LLVM_BINDIR}/llvm-tblgen" -gen-opt-parser-defs
      -I "${XTC_HOST_LLVM_INCLUDEDIR}" "${lld}/${linker}/Options.td" -o "${options}"
    DEPENDS "${lld}/${linker}/Options.td"
    VERBATIM)
  target_sources(ld.lld PRIVATE "${options}")
endforeach()
set_source_files_properties("${lld}/MinGW/Driver.cpp"
  PROPERTIES INCLUDE_DIRECTORIES "${generated}/MinGW")

target_include_directories(ld.lld PRIVATE
  "${lld}/include" "${lld}/${XTC_FORMAT}" "${generated}" "${generated}/${XTC_FORMAT}")
target_compile_definitions(ld.lld PRIVATE XTC_${XTC_FORMAT})
xtc_compile_like_llvm(ld.lld)
xtc_link_llvm(ld.lld)

# Nearly every file includes these, and parsing them takes longer than compiling most files.
if(XTC_FORMAT STREQUAL ELF)
  xtc_precompile(ld.lld "[.]cpp$"
    <InputFiles.h> <OutputSections.h> <SymbolTable.h> <SyntheticSections.h> <Target.h>
    <lld/Common/CommonLinkerContext.h>)
  # This one is short but slow, for other headers. Without these it is compiled while they are.
  set_source_files_properties("${lld}/ELF/Irix/Bitcode.cpp" PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
else()
  xtc_precompile(ld.lld "/lld/(COFF|Common)/" <COFFLinkerContext.h>)
endif()

install(TARGETS ld.lld DESTINATION libexec)
