# Turns the symbol lists, the sysroot's and its own, into two files that hold the simulator to them.
#   tables.cpp  refers to every symbol listed for this ABI, so one that is not served fails to link.
#   listed.h    names every symbol listed for any ABI, so serving another fails to compile.
function(write_symbol_tables folder)
  set(sonames libc.so.1 libgen.so libm.so libpthread.so)
  set(everywhere "")
  set(here "")
  set(tables "")
  set(libraries "")

  foreach(soname IN LISTS sonames)
    string(REGEX REPLACE "\\..*" "" library ${soname})
    set(lines "")
    foreach(source "${XTC_SYSROOT_SOURCE}" "${PROJECT_SOURCE_DIR}")
      set(list "${source}/symbols/${library}.txt")
      if(EXISTS "${list}")
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${list}")
        file(STRINGS "${list}" more REGEX "^[A-Za-z_]")
        list(APPEND lines ${more})
      endif()
    endforeach()

    set(names "")
    foreach(line IN LISTS lines)
      if(NOT line MATCHES "^([A-Za-z0-9_]+) +(func|data:[0-9]+) +([a-z0-9,]+) ")
        message(FATAL_ERROR "symbols/${library}.txt: expected NAME KIND ABIS EVIDENCE, found: ${line}")
      endif()
      set(name ${CMAKE_MATCH_1})
      list(APPEND everywhere ${name})
      if(CMAKE_MATCH_3 MATCHES ${XTC_ABI})
        list(APPEND names ${name})
      endif()
    endforeach()
    list(APPEND here ${names})

    list(REMOVE_DUPLICATES names)
    list(SORT names) # For bsearch.
    list(LENGTH names count)
    list(TRANSFORM names REPLACE ".+" "  {\"\\0\", &served_\\0},\n")
    string(APPEND tables "static const Served ${library}[] = {\n" ${names} "};\n")
    string(APPEND libraries "  {\"${soname}\", ${library}, ${count}},\n")
  endforeach()

  list(REMOVE_DUPLICATES everywhere)
  list(REMOVE_DUPLICATES here)
  set(elsewhere ${everywhere})
  list(REMOVE_ITEM elsewhere ${here})
  list(JOIN here ", *const served_" declared)
  list(TRANSFORM here REPLACE ".+" "#define WHEN_LISTED_\\0(...) __VA_ARGS__\n")
  list(TRANSFORM elsewhere REPLACE ".+" "#define WHEN_LISTED_\\0(...)\n")
  list(JOIN everywhere ", is_" everywhere)

  file(WRITE "${folder}/tables.cpp.new" "#include \"served.h\"\n"
       "extern \"C\" const void *const served_${declared};\n" "${tables}"
       "const SystemLibrary systemLibraries[] = {\n${libraries}  {},\n};\n")
  file(WRITE "${folder}/listed.h.new" "#pragma once\n" ${here} ${elsewhere}
       "enum class InTheSymbolLists { is_${everywhere} };\n")
  foreach(file tables.cpp listed.h)
    file(COPY_FILE "${folder}/${file}.new" "${folder}/${file}" ONLY_IF_DIFFERENT)
  endforeach()
endfunction()
