# Works out which files of XTC_SOURCE must be compiled from the list in XTC_SOURCE/PATCHED_FILES.
include_guard(GLOBAL)
include("${CMAKE_CURRENT_LIST_DIR}/host-llvm.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/includes.cmake")

function(_xtc_refuse path reason)
  message(FATAL_ERROR
    "A patch changes ${path}, ${reason}. Such a change cannot be linked with the host's "
    "libraries: keep it to a library's sources and private headers, or build with --from-source.")
endfunction()

function(_xtc_library_sources out path)
  xtc_library_of(library "${path}")
  if(NOT library OR NOT EXISTS "${XTC_SOURCE}/${library}/CMakeLists.txt")
    message(FATAL_ERROR
      "A patch changes ${path}, so the files that use it must be compiled, but XTC_SOURCE lacks "
      "the rest of its library. Add '${library}' to the source paths.")
  endif()
  file(GLOB_RECURSE sources RELATIVE "${XTC_SOURCE}" "${XTC_SOURCE}/${library}/*.cpp")
  set(${out} "${sources}" PARENT_SCOPE)
endfunction()

function(_xtc_sources_affected_by out path)
  set(sources "")
  if(path MATCHES "^[^/]+/(test|unittests|docs)/|^clang/lib/Headers/|/CMakeLists\\.txt$")
    # Not compiled. A file that a patch adds to a CMakeLists.txt is itself in the list.
  elseif(path MATCHES "^[^/]+/include/")
    _xtc_refuse("${path}" "a public header or table that the host's libraries were compiled with")
  elseif(NOT path MATCHES "^[^/]+/lib/|^clang/tools/driver/")
    _xtc_refuse("${path}" "which is part of neither a library nor the clang executable")
  elseif(NOT EXISTS "${XTC_SOURCE}/${path}")
    _xtc_refuse("${path}" "deleting it, while the host's libraries keep their copy")
  elseif(path MATCHES "\\.cpp$")
    set(sources "${path}")
  elseif(path MATCHES "^llvm/lib/Target/[^/]+/.*\\.td$")
    # A table can renumber every instruction and register of its back end.
    _xtc_library_sources(sources "${path}")
  elseif(path MATCHES "\\.(h|def|inc)$")
    _xtc_library_sources(candidates "${path}")
    foreach(candidate IN LISTS candidates)
      xtc_includes_of(includes "${candidate}")
      if(path IN_LIST includes)
        list(APPEND sources "${candidate}")
      endif()
    endforeach()
  else()
    _xtc_refuse("${path}" "which is not C++ or a back end's table")
  endif()
  set(${out} "${sources}" PARENT_SCOPE)
endfunction()

# Sets OUT to the sources of PROJECT (llvm or clang) that the patches affect, and any further
# arguments, all relative to XTC_SOURCE.
function(xtc_patched_sources out project)
  if(NOT EXISTS "${XTC_SOURCE}/PATCHED_FILES")
    message(FATAL_ERROR
      "XTC_SOURCE is '${XTC_SOURCE}', which has no PATCHED_FILES. "
      "Point it at a patched LLVM tree with that list of the touched paths, one a line.")
  endif()
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${XTC_SOURCE}/PATCHED_FILES")
  file(STRINGS "${XTC_SOURCE}/PATCHED_FILES" patched REGEX "^${project}/")

  set(sources ${ARGN})
  foreach(path IN LISTS patched)
    # An edit may add an #include.
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${XTC_SOURCE}/${path}")
    _xtc_sources_affected_by(affected "${path}")
    list(APPEND sources ${affected})
  endforeach()
  list(REMOVE_DUPLICATES sources)
  list(SORT sources)

  foreach(source IN LISTS sources)
    if(NOT EXISTS "${XTC_SOURCE}/${source}")
      xtc_library_of(library "${source}")
      message(FATAL_ERROR "${XTC_SOURCE} has no ${source}. Add '${library}' to the source paths.")
    endif()
    xtc_includes_of(includes "${source}")
    if("llvm/Config/config.h" IN_LIST includes)
      _xtc_refuse("${source}" "which needs llvm/Config/config.h, a header that LLVM does not install")
    endif()
  endforeach()
  set(${out} "${sources}" PARENT_SCOPE)
endfunction()

# Adds sources to TARGET, each with its own library on the include path: names such as Mips.h
# occur in several libraries. Generated headers go in the same folder of the build tree.
function(xtc_add_llvm_sources target)
  foreach(source IN LISTS ARGN)
    xtc_library_of(library "${source}")
    target_sources(${target} PRIVATE "${XTC_SOURCE}/${source}")
    set_source_files_properties("${XTC_SOURCE}/${source}" PROPERTIES
      INCLUDE_DIRECTORIES "${XTC_SOURCE}/${library};${CMAKE_BINARY_DIR}/${library}")
  endforeach()
endfunction()
