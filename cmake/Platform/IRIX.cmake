# What CMake needs to know about IRIX when clang and LLD build for it.
set(UNIX 1)
set(IRIX 1)

# dlopen is in libc.
set(CMAKE_DL_LIBS "")

foreach(language C CXX ASM)
  set(CMAKE_SHARED_LIBRARY_CREATE_${language}_FLAGS "-shared")
  set(CMAKE_SHARED_LIBRARY_SONAME_${language}_FLAG "-Wl,-soname,")
  set(CMAKE_SHARED_LIBRARY_RUNTIME_${language}_FLAG "-Wl,-rpath,")
  set(CMAKE_SHARED_LIBRARY_RUNTIME_${language}_FLAG_SEP ":")
  set(CMAKE_SHARED_LIBRARY_RPATH_LINK_${language}_FLAG "-Wl,-rpath-link,")
  set(CMAKE_EXE_EXPORTS_${language}_FLAG "-Wl,--export-dynamic")
  foreach(kind EXE SHARED_LIBRARY SHARED_MODULE)
    set(CMAKE_${kind}_LINK_STATIC_${language}_FLAGS "-Wl,-Bstatic")
    set(CMAKE_${kind}_LINK_DYNAMIC_${language}_FLAGS "-Wl,-Bdynamic")
  endforeach()
endforeach()

set(CMAKE_LINK_LIBRARY_USING_WHOLE_ARCHIVE
    "LINKER:--push-state,--whole-archive" "<LINK_ITEM>" "LINKER:--pop-state")
set(CMAKE_LINK_LIBRARY_USING_WHOLE_ARCHIVE_SUPPORTED TRUE)
set(CMAKE_LINK_GROUP_USING_RESCAN "LINKER:--start-group" "LINKER:--end-group")
set(CMAKE_LINK_GROUP_USING_RESCAN_SUPPORTED TRUE)

# Unlike -lpthread, this also defines _REENTRANT for SGI's headers.
set(THREADS_PREFER_PTHREAD_FLAG TRUE)

# The compiler adds this folder itself. If CMake did not know, installing would empty its own part of
# DT_RPATH and leave the colon, which names the current folder.
set(CMAKE_PLATFORM_REQUIRED_RUNTIME_PATH "${XTC_TARGET_PREFIX}/${XTC_LIBDIR}")

# A library with no soname is linked by -l, or its build path would end up in DT_NEEDED.
set(CMAKE_PLATFORM_USES_PATH_WHEN_NO_SONAME 1)

include(Platform/UnixPaths)

# A machine has the libraries of three ABIs side by side, and CMake tells only 32 bits from 64.
if(XTC_LIBDIR STREQUAL "lib")
  set_property(GLOBAL PROPERTY FIND_LIBRARY_USE_LIB32_PATHS FALSE)
else()
  list(APPEND CMAKE_SYSTEM_IGNORE_PATH /lib /usr/lib)
endif()
