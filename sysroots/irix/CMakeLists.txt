# The open IRIX sysroot for one ABI: headers, start files and stub libraries.
cmake_minimum_required(VERSION 3.20)
project(irix-sysroot LANGUAGES ASM)

# Where SGI keeps each ABI's libraries and start files.
if(XTC_ABI STREQUAL "o32")
  set(library_dir sysroot/usr/lib)
  set(start_file_dirs ${library_dir})
elseif(XTC_ABI MATCHES "^n(32|64)$")
  set(library_dir sysroot/usr/lib${CMAKE_MATCH_1})
  set(start_file_dirs ${library_dir}/mips3 ${library_dir}/mips4)
else()
  message(FATAL_ERROR "XTC_ABI is \"${XTC_ABI}\". Pass -DXTC_ABI=o32, n32 or n64.")
endif()

install(DIRECTORY include DESTINATION sysroot/usr)

foreach(name crt1 crtn)
  add_library(${name} OBJECT crt/${name}.S)
  target_include_directories(${name} PRIVATE include)
  foreach(dir IN LISTS start_file_dirs)
    install(FILES $<TARGET_OBJECTS:${name}> DESTINATION ${dir} RENAME ${name}.o)
  endforeach()
endforeach()

include(cmake/stub-library.cmake)
add_stub_library(libc SUFFIX .so.1 DESTINATION ${library_dir})
add_stub_library(libgen SUFFIX .so DESTINATION ${library_dir})
add_stub_library(libm SUFFIX .so DESTINATION ${library_dir})
add_stub_library(libpthread SUFFIX .so DESTINATION ${library_dir})

# A machine has these too, and they define nothing. As archives they add no need to a program.
file(WRITE "${PROJECT_BINARY_DIR}/empty.a" "!<arch>\n")
foreach(name dl nsl rt socket)
  install(FILES "${PROJECT_BINARY_DIR}/empty.a" DESTINATION ${library_dir} RENAME lib${name}.a)
endforeach()

file(CREATE_LINK libc.so.1 "${PROJECT_BINARY_DIR}/libc.so" SYMBOLIC)
install(FILES "${PROJECT_BINARY_DIR}/libc.so" DESTINATION ${library_dir})
