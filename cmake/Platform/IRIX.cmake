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
endforeach()

# A library with no soname is linked by -l, or its build path would end up in DT_NEEDED.
set(CMAKE_PLATFORM_USES_PATH_WHEN_NO_SONAME 1)

include(Platform/UnixPaths)
