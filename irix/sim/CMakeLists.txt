# The simulator: a MIPS Linux program that plays IRIX's rld and system libraries under qemu-user.
cmake_minimum_required(VERSION 3.25)
set(CMAKE_TOOLCHAIN_FILE "${CMAKE_CURRENT_SOURCE_DIR}/cmake/toolchain.cmake")
project(irix-sim CXX)

if(NOT EXISTS "${GLIBC_LIB}/Scrt1.o")
  message(FATAL_ERROR "${GLIBC_LIB}/Scrt1.o is missing: install Debian's ${GLIBC_PACKAGE}.")
endif()
if(NOT EXISTS "${XTC_SYSROOT_SOURCE}/symbols/libc.txt")
  message(FATAL_ERROR "Set XTC_SYSROOT_SOURCE to the open sysroot's source, sysroots/irix.")
endif()

include(cmake/irix-header.cmake)
include(cmake/symbols.cmake)
set(generated "${CMAKE_CURRENT_BINARY_DIR}/generated")
write_irix_header("${generated}/irix.h")
write_symbol_tables("${generated}")

file(GLOB sources CONFIGURE_DEPENDS loader/*.cpp libc/*.cpp trace/*.cpp)
add_executable(simulator main.cpp crash.cpp death.cpp helper.cpp ${sources} "${generated}/tables.cpp")
target_include_directories(simulator PRIVATE . "${generated}" "${XTC_CRASH_SOURCE}")
target_include_directories(simulator SYSTEM PRIVATE "${XTC_GLIBC}/include")
target_compile_definitions(simulator PRIVATE _FILE_OFFSET_BITS=64)
set_source_files_properties(libc/exec.cpp PROPERTIES COMPILE_DEFINITIONS "QEMU_CPU=\"${QEMU_CPU}\"")
target_compile_options(simulator PRIVATE
  -std=gnu++20 -O1 -Wall -Wextra -Wno-missing-field-initializers -fmacro-backtrace-limit=1 -nostdlibinc -fPIE -fvisibility=hidden -funsigned-char
  -fforce-dwarf-frame -fno-builtin -fno-exceptions -fno-rtti -fno-threadsafe-statics -fno-strict-aliasing)

# A PIE leaves IRIX's addresses free. Naming glibc's files keeps any cross GCC out of the link.
target_link_options(simulator PRIVATE
  -pie -nostdlib "--ld-path=${XTC_LINKER}"
  LINKER:--error-limit=0,--wrap=main,--no-rosegment,--eh-frame-hdr)
set(runtime ld.so.1 libc.so.6 libm.so.6)
foreach(file Scrt1.o crti.o ${runtime} crtn.o)
  target_link_libraries(simulator PRIVATE "${GLIBC_LIB}/${file}")
endforeach()
set_target_properties(simulator PROPERTIES INSTALL_RPATH $ORIGIN BUILD_WITH_INSTALL_RPATH ON)

configure_file(irix-sim.in irix-sim @ONLY)
install(PROGRAMS "${CMAKE_CURRENT_BINARY_DIR}/irix-sim" DESTINATION bin)
install(TARGETS simulator DESTINATION lib)
foreach(file IN LISTS runtime)
  file(REAL_PATH "${GLIBC_LIB}/${file}" real)
  install(PROGRAMS "${real}" DESTINATION lib RENAME ${file})
endforeach()
