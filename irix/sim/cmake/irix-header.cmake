# Writes irix.h: the sysroot's declarations and macros with "irix_" before every name. One file can
# then use both `struct irix_stat` and glibc's `struct stat`, and no IRIX layout or number is
# written a second time.
function(write_irix_header output)
  set(include "${XTC_SYSROOT_SOURCE}/include")
  file(GLOB_RECURSE headers RELATIVE "${include}" "${include}/*.h")
  list(FILTER headers EXCLUDE REGEX "^internal/|(asm|regdef)\\.h$")
  list(TRANSFORM headers REPLACE ".+" "#include <\\0>\n")
  set(all "${CMAKE_CURRENT_BINARY_DIR}/all-irix-headers.c")
  file(WRITE "${all}" ${headers})

  set(text "")
  foreach(part -P -dM)
    execute_process(
      COMMAND "${CMAKE_CXX_COMPILER}" --target=${CMAKE_CXX_COMPILER_TARGET} -x c -std=c11 -E ${part}
              -nostdlibinc -idirafter "${include}"
              -D__sgi -D_SGI_SOURCE -D_SGI_MP_SOURCE -D_LANGUAGE_C -D__c99 -D_WCHAR_T "${all}"
      OUTPUT_VARIABLE result COMMAND_ERROR_IS_FATAL ANY)
    string(APPEND text "\n${result}")
  endforeach()

  # Prefix every word, then restore those that belong to the language.
  string(REGEX REPLACE "([^A-Za-z0-9_\"'\\])([A-Za-z_])" "\\1irix_\\2" text "${text}")
  string(REPLACE "#irix_define " "#define " text "${text}")
  string(REGEX REPLACE "irix_(__)?restrict" "__restrict" text "${text}")
  string(REPLACE "irix__Noreturn " "" text "${text}")
  string(REGEX REPLACE "typedef [^;]* irix_wchar_t;" "" text "${text}")
  string(JOIN "|" keywords
    void char short int long float double signed unsigned wchar_t const volatile struct union enum
    typedef extern static inline __inline __inline__ return if else sizeof __extension__ __asm__
    __attribute__ __aligned__ __alignof__ __noreturn__ __returns_twice__ __format__ __printf__
    __scanf__ __VA_ARGS__ __builtin_[a-z_0-9]+)
  string(REGEX REPLACE "#define irix_(${keywords})[ (][^\n]*" "" text "${text}")
  string(REGEX REPLACE "irix_(${keywords})([^A-Za-z0-9_])" "\\1\\2" text "${text}")

  file(WRITE "${output}.new" "#pragma once\n#pragma clang system_header\n${text}")
  file(COPY_FILE "${output}.new" "${output}" ONLY_IF_DIFFERENT)

  file(GLOB_RECURSE inputs CONFIGURE_DEPENDS "${include}/*.h")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${inputs})
endfunction()
