# Finds the host's LLVM, whose static libraries supply every file that no patch touches.
#
# Input:  XTC_HOST_LLVM, the folder that holds bin/llvm-config.
# Output: XTC_HOST_LLVM_{BINDIR,LIBDIR,INCLUDEDIR,IS_CONDA} and xtc_llvm_config().
include_guard(GLOBAL)
include("${CMAKE_CURRENT_LIST_DIR}/contents.cmake")

if(NOT EXISTS "${XTC_HOST_LLVM}/bin/llvm-config")
  message(FATAL_ERROR
    "XTC_HOST_LLVM is '${XTC_HOST_LLVM}', which has no bin/llvm-config. "
    "Point it at LLVM ${XTC_LLVM_VERSION} (Debian: llvm-19-dev, in /usr/lib/llvm-19).")
endif()

function(xtc_llvm_config out)
  execute_process(COMMAND "${XTC_HOST_LLVM}/bin/llvm-config" ${ARGN}
    OUTPUT_VARIABLE value OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  set(${out} "${value}" PARENT_SCOPE)
endfunction()

# LLVM has no stable C++ ABI: objects of another point release may link and then misbehave.
xtc_llvm_config(xtc_host_version --version)
if(NOT xtc_host_version STREQUAL XTC_LLVM_VERSION)
  message(FATAL_ERROR
    "${XTC_HOST_LLVM} is LLVM ${xtc_host_version}, but the patched files can only be linked "
    "with ${XTC_LLVM_VERSION}. Install that release, or build with --from-source.")
endif()

xtc_llvm_config(XTC_HOST_LLVM_BINDIR --bindir)
xtc_llvm_config(XTC_HOST_LLVM_LIBDIR --libdir)
xtc_llvm_config(XTC_HOST_LLVM_INCLUDEDIR --includedir)

# A conda environment has its own libstdc++, zlib and more, which are newer than the system's.
if(EXISTS "${XTC_HOST_LLVM}/conda-meta")
  set(XTC_HOST_LLVM_IS_CONDA ON)
endif()
