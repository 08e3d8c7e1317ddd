# clang and LLD, aimed at Debian's cross glibc. Unless CMAKE_CXX_COMPILER and XTC_LINKER name others,
# they are the host's stock ones, so that a fault in xtc's own cannot cancel out against the same
# fault in the simulator.
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR mips)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES XTC_ABI XTC_HOST_LLVM)

set(XTC_GLIBC /usr/mips-linux-gnu CACHE PATH "Root of Debian's glibc for big-endian MIPS")

# glibc needs release 2 of the ISA. qemu's 5KEf has it too, but ignores writes to the FCSR.
if(XTC_ABI STREQUAL "o32")
  set(triple mips-linux-gnu)
  set(CMAKE_CXX_FLAGS_INIT "-mfp32")
  set(GLIBC_LIB "${XTC_GLIBC}/lib")
  set(GLIBC_PACKAGE libc6-dev-mips-cross)
  set(QEMU qemu-mips)
  set(QEMU_CPU 24Kf)
elseif(XTC_ABI STREQUAL "n32")
  set(triple mips64-linux-gnuabin32)
  set(GLIBC_LIB "${XTC_GLIBC}/lib32")
  set(GLIBC_PACKAGE libc6-dev-mipsn32-mips-cross)
  set(QEMU qemu-mipsn32)
  set(QEMU_CPU MIPS64R2-generic)
elseif(XTC_ABI STREQUAL "n64")
  set(triple mips64-linux-gnuabi64)
  set(GLIBC_LIB "${XTC_GLIBC}/lib64")
  set(GLIBC_PACKAGE libc6-dev-mips64-mips-cross)
  set(QEMU qemu-mips64)
  set(QEMU_CPU MIPS64R2-generic)
else()
  message(FATAL_ERROR "XTC_ABI is '${XTC_ABI}': set it to o32, n32 or n64.")
endif()

if(NOT CMAKE_CXX_COMPILER)
  set(CMAKE_CXX_COMPILER "${XTC_HOST_LLVM}/bin/clang++")
endif()
set(XTC_LINKER "${XTC_HOST_LLVM}/bin/ld.lld" CACHE FILEPATH "LLD's ELF linker")
set(CMAKE_CXX_COMPILER_TARGET ${triple})
# clang would take flags and folders from any cross GCC on the machine. This folder has none.
set(CMAKE_CXX_COMPILER_EXTERNAL_TOOLCHAIN "${CMAKE_CURRENT_LIST_DIR}")
