# The host's binary utilities, which no patch touches, copied into libexec/.
cmake_minimum_required(VERSION 3.25)
project(xtc-tools NONE)

include(../common/host-llvm.cmake)

foreach(tool IN LISTS XTC_UTILITIES)
  set(path "${XTC_HOST_LLVM_BINDIR}/llvm-${tool}")
  if(NOT EXISTS "${path}")
    message(FATAL_ERROR "${path} is missing. Install LLVM's tools (Debian: llvm-19).")
  endif()
  file(REAL_PATH "${path}" path)
  install(PROGRAMS "${path}" DESTINATION libexec RENAME "llvm-${tool}")
endforeach()

# The tools look for a shared libLLVM in ../lib, then in the system's folders. Debian has it in
# the latter. Where a copy does not start, the library (over 100 MB) has to travel with it. So do
# conda's libraries, which a copy must not swap for the system's.
file(REAL_PATH "${XTC_HOST_LLVM_BINDIR}/llvm-ar" original)
set(copy "${CMAKE_BINARY_DIR}/moved/libexec/llvm-ar")
file(MAKE_DIRECTORY "${CMAKE_BINARY_DIR}/moved/libexec")
file(COPY_FILE "${original}" "${copy}")
execute_process(COMMAND "${copy}" --version RESULT_VARIABLE failed OUTPUT_QUIET ERROR_QUIET)
if(failed OR XTC_HOST_LLVM_IS_CONDA)
  file(GET_RUNTIME_DEPENDENCIES EXECUTABLES "${original}"
    RESOLVED_DEPENDENCIES_VAR needed UNRESOLVED_DEPENDENCIES_VAR ignored)
  file(REAL_PATH "${XTC_HOST_LLVM_LIBDIR}" libdir)
  foreach(library IN LISTS needed)
    cmake_path(GET library FILENAME name)
    if(EXISTS "${libdir}/${name}")
      file(REAL_PATH "${library}" library)
      install(FILES "${library}" DESTINATION lib RENAME "${name}")
    endif()
  endforeach()
endif()
