include_guard(GLOBAL)
include("${CMAKE_CURRENT_LIST_DIR}/host-llvm.cmake")

# Links the executable TARGET with any further arguments, then with the host's static LLVM.
function(xtc_link_host_llvm target)
  # LLVM's CMake package is not used: it demands Polly, Z3 and more that is never linked.
  file(GLOB libraries "${XTC_HOST_LLVM_LIBDIR}/libLLVM[A-Za-z]*.a")
  if(NOT libraries)
    message(FATAL_ERROR
      "${XTC_HOST_LLVM_LIBDIR} has no static LLVM libraries. Install them (Debian: llvm-19-dev).")
  endif()

  xtc_llvm_config(system --link-static --system-libs support windowsmanifest)
  separate_arguments(system UNIX_COMMAND "${system}")
  list(FILTER system EXCLUDE REGEX "z3")

  if(XTC_HOST_LLVM_IS_CONDA AND NOT APPLE)
    # The environment has libxml2 only under its soname.
    file(GLOB xml2 "${XTC_HOST_LLVM_LIBDIR}/libxml2.so.*")
    list(POP_FRONT xml2 soname)
    list(TRANSFORM system REPLACE "^-lxml2$" "${soname}")
    target_link_directories(${target} PRIVATE "${XTC_HOST_LLVM_LIBDIR}")
    # The component `tools` puts them there.
    target_link_options(${target} PRIVATE "LINKER:--disable-new-dtags")
    set_target_properties(${target} PROPERTIES
      BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH "$ORIGIN/../lib")
  endif()

  target_link_libraries(${target} PRIVATE ${ARGN} ${libraries} ${system})
  set_target_properties(${target} PROPERTIES SKIP_BUILD_RPATH ON)

  # LLD and Apple's linker resolve archives in any order. Without PIE there are no
  # relocations to apply at each start, which is most of the time that a small compile takes.
  if(NOT APPLE)
    target_link_options(${target} PRIVATE
      -fuse-ld=lld -no-pie -s LINKER:--gc-sections,--as-needed,--hash-style=gnu)
  endif()
endfunction()

# Links the executable TARGET with the patched objects in XTC_LLVM_OBJECTS, then with any further
# arguments, then with the host's static LLVM. A patched object defines all that the archive
# member of the same name does, so the linker never takes the member.
function(xtc_link_llvm target)
  set(patched "${XTC_LLVM_OBJECTS}/lib/libxtc-llvm.a")
  if(NOT EXISTS "${patched}")
    message(FATAL_ERROR
      "XTC_LLVM_OBJECTS is '${XTC_LLVM_OBJECTS}', which has no lib/libxtc-llvm.a. "
      "Point it at the folder where toolchains/llvm/llvm was installed.")
  endif()

  xtc_link_host_llvm(${target} "$<LINK_LIBRARY:WHOLE_ARCHIVE,${patched}>" ${ARGN})
  # Pass plugins find LLVM's symbols in the executable that loads them.
  set_target_properties(${target} PROPERTIES ENABLE_EXPORTS ON)
endfunction()
