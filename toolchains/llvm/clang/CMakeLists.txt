# libexec/clang, from the patched files and the host's static libraries, and clang's own headers.
cmake_minimum_required(VERSION 3.25)
project(xtc-clang CXX)

include(../common/compile.cmake)
include(../common/link.cmake)
include(../common/patched-sources.cmake)

file(GLOB libraries "${XTC_HOST_LLVM_LIBDIR}/libclang[A-Z]*.a")
if(NOT libraries)
  message(FATAL_ERROR
    "${XTC_HOST_LLVM_LIBDIR} has no static clang libraries. Install them (Debian: libclang-19-dev).")
endif()

# The executable's own files are in no library.
set(executable driver.cpp cc1_main.cpp cc1as_main.cpp cc1gen_reproducer_main.cpp)
list(TRANSFORM executable PREPEND clang/tools/driver/)

# The host's copy would put the distribution's name in --version, __VERSION__ and every object.
set(pristine clang/lib/Basic/Version.cpp)
file(CONFIGURE OUTPUT clang/lib/Basic/VCSVersion.inc CONTENT "// A release has no revision.\n")

xtc_patched_sources(sources clang ${executable} ${pristine})
xtc_largest_first(sources)

add_executable(clang main.cpp)
set_target_properties(clang PROPERTIES RUNTIME_OUTPUT_DIRECTORY libexec)
xtc_add_llvm_sources(clang ${sources})
xtc_compile_like_llvm(clang)
xtc_link_llvm(clang ${libraries})
xtc_precompile(clang "/clang/(tools/driver|lib/Driver)/([^/]+|ToolChains/IRIX.cpp)$"
  <clang/Basic/DiagnosticOptions.h> <clang/Driver/Compilation.h> <clang/Driver/Driver.h>
  <clang/Driver/Options.h> <clang/Driver/ToolChain.h> <llvm/MC/TargetRegistry.h>
  <llvm/Support/CommandLine.h> <llvm/Support/VirtualFileSystem.h>)

install(TARGETS clang RUNTIME DESTINATION libexec)
xtc_install_clang_headers()
