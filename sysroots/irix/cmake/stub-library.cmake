# A stub library gives the linker a soname and the names behind it. It is never loaded: programs
# bind to SGI's library of that soname.

# CMake has no rule of its own for linking assembly into a shared library.
set(CMAKE_ASM_CREATE_SHARED_LIBRARY
    "<CMAKE_ASM_COMPILER> -shared -nostdlib <LINK_FLAGS> -o <TARGET> <OBJECTS>")

# Sets `result` to assembly that defines each symbol that `list_file` has for XTC_ABI.
function(stub_assembly result list_file)
  set(abi "(o32|n32|n64)")
  set(text "\t.abicalls\n")
  file(STRINGS "${list_file}" lines REGEX "^[^#]")
  foreach(line IN LISTS lines)
    if(NOT line MATCHES "^([A-Za-z0-9_]+) +(func|data:([0-9]+)) +(${abi}(,${abi})*) +(measured|sourced)$")
      message(FATAL_ERROR "${list_file}: cannot read \"${line}\". Write a name, func or data:SIZE, "
                          "the ABIs joined by commas, and measured or sourced.")
    endif()
    set(name "${CMAKE_MATCH_1}")
    set(size "${CMAKE_MATCH_3}")
    if(NOT CMAKE_MATCH_4 MATCHES "${XTC_ABI}")
      continue()
    elseif(size STREQUAL "")
      string(APPEND text "\t.text\n\t.type ${name}, @function\n${name}:\n\tbreak\n")
    else()
      string(APPEND text "\t.data\n\t.p2align 3\n\t.type ${name}, @object\n${name}:\n\t.space ${size}\n")
    endif()
    string(APPEND text "\t.globl ${name}\n\t.size ${name}, . - ${name}\n")
  endforeach()
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

# Builds and installs NAME + SUFFIX from symbols/NAME.txt.
function(add_stub_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "SUFFIX;DESTINATION" "")
  set(list_file "${PROJECT_SOURCE_DIR}/symbols/${name}.txt")
  set(source "${PROJECT_BINARY_DIR}/${name}.S")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${list_file}")
  stub_assembly(text "${list_file}")
  file(GENERATE OUTPUT "${source}" CONTENT "${text}")

  add_library(${name} SHARED "${source}")
  set_target_properties(${name} PROPERTIES PREFIX "" SUFFIX ${arg_SUFFIX} NO_SONAME ON)
  target_link_options(${name} PRIVATE "-Wl,-soname,${name}${arg_SUFFIX}")
  install(TARGETS ${name} LIBRARY DESTINATION ${arg_DESTINATION})
endfunction()
