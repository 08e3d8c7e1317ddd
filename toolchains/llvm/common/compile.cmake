include_guard(GLOBAL)
include("${CMAKE_CURRENT_LIST_DIR}/host-llvm.cmake")

# Lists the C++ files under FOLDER of XTC_SOURCE, relative to it, so that a patch can add one.
function(xtc_sources_under out folder)
  # Brackets in the path would be read as a pattern.
  string(REGEX REPLACE "([][*?])" "[\\1]" pattern "${XTC_SOURCE}/${folder}")
  file(GLOB_RECURSE sources RELATIVE "${XTC_SOURCE}" CONFIGURE_DEPENDS "${pattern}/*.cpp")
  if(NOT sources)
    message(FATAL_ERROR "${XTC_SOURCE} has no ${folder}. Add it to the source paths.")
  endif()
  set(${out} "${sources}" PARENT_SCOPE)
endfunction()

# Sorts the list NAME of files in XTC_SOURCE. Ninja starts them in order, so with the largest first
# no core is left alone with a long one at the end.
function(xtc_largest_first name)
  set(sized "")
  foreach(path IN LISTS ${name})
    file(SIZE "${XTC_SOURCE}/${path}" size)
    list(APPEND sized "${size} ${path}")
  endforeach()
  list(SORT sized COMPARE NATURAL ORDER DESCENDING)
  list(TRANSFORM sized REPLACE "^[0-9]+ " "")
  set(${name} "${sized}" PARENT_SCOPE)
endfunction()

# Precompiles the further arguments, which are headers, for the sources of TARGET that match PATTERN.
# In other files, their names might clash with a file's own.
function(xtc_precompile target pattern)
  target_precompile_headers(${target} PRIVATE ${ARGN})
  # With no time in the precompiled header, ccache finds it the same from one build to the next.
  target_compile_options(${target} PRIVATE "SHELL:-Xclang -fno-pch-timestamp")
  get_target_property(others ${target} SOURCES)
  list(FILTER others EXCLUDE REGEX "${pattern}")
  set_source_files_properties(${others} PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
endfunction()

# Compiles TARGET as the host's LLVM was compiled, so that their objects can be mixed.
# The host's headers are used, not the source's: a distribution may have renumbered an enum.
function(xtc_compile_like_llvm target)
  set_target_properties(${target} PROPERTIES
    CXX_STANDARD 17 CXX_EXTENSIONS OFF POSITION_INDEPENDENT_CODE ON VISIBILITY_INLINES_HIDDEN ON)
  target_include_directories(${target} SYSTEM PRIVATE "${XTC_HOST_LLVM_INCLUDEDIR}")
  target_compile_definitions(${target} PRIVATE
    _GNU_SOURCE __STDC_CONSTANT_MACROS __STDC_FORMAT_MACROS __STDC_LIMIT_MACROS)

  # -O1, because these few files are a small part of the time that a compile or a link takes.
  target_compile_options(${target} PRIVATE
    -O1 -fno-exceptions -fno-strict-aliasing -fno-semantic-interposition
    -ffunction-sections -fdata-sections
    "-ffile-prefix-map=${XTC_SOURCE}/=" "-ffile-prefix-map=${CMAKE_BINARY_DIR}/=")

  xtc_llvm_config(rtti --has-rtti)
  if(NOT rtti)
    target_compile_options(${target} PRIVATE -fno-rtti)
  endif()

  # Some classes have extra members when assertions are on.
  xtc_llvm_config(assertions --assertion-mode)
  target_compile_options(${target} PRIVATE $<IF:$<BOOL:${assertions}>,-UNDEBUG,-DNDEBUG>)
endfunction()
