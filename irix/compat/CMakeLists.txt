# The compatibility library: what IRIX's libc and libm get wrong or lack.
#
#   AREA/fix/*.c    libxtcfix.a, linked before libc: always replaces IRIX's function
#   AREA/fill/*.c   libxtcfill.a, linked after libc: taken only where the sysroot lacks the name
#   AREA/*.c        helpers with __xtc_ names, for either; they go in libxtcfix.a
#
# The area `pair` is only for n32 and n64, whose long double is a pair of doubles.
cmake_minimum_required(VERSION 3.20)
project(xtc-compat C)

if(NOT XTC_TRIPLE)
  message(FATAL_ERROR "XTC_TRIPLE is not set. Pass -DXTC_TRIPLE=mips64-sgi-irix6.5 or the like.")
endif()

set(CMAKE_C_STANDARD 17)
set(CMAKE_C_FLAGS_RELEASE -O2)
set(CMAKE_C_VISIBILITY_PRESET hidden)
include_directories(include)

# Without -fno-builtin the optimiser would turn a function's body into a call to itself.
add_compile_options(-Wall -Wextra -fno-builtin -fno-stack-protector -ffp-contract=off)
# libc++ puts the few functions that it calls before main beside its own.
add_compile_options(-ffunction-sections)

# A glob treats brackets in the source folder's own path as a pattern.
string(REGEX REPLACE "([][*?])" "[\\1]" here "${CMAKE_CURRENT_SOURCE_DIR}")
file(GLOB fix CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}"
  "${here}/*/*.c" "${here}/*/fix/*.c")
file(GLOB fill CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" "${here}/*/fill/*.c")

include(CheckSourceCompiles)
check_source_compiles(C "_Static_assert(__LDBL_MANT_DIG__ == 106, \"\"); int main(void) {}" HAS_PAIRS)
if(NOT HAS_PAIRS)
  list(FILTER fix EXCLUDE REGEX "^pair/")
  list(FILTER fill EXCLUDE REGEX "^pair/")
endif()

add_library(xtcfix STATIC ${fix})
add_library(xtcfill STATIC ${fill})

if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/math/CMakeLists.txt")
  add_subdirectory(math)
endif()

install(TARGETS xtcfix xtcfill ARCHIVE DESTINATION "${XTC_TRIPLE}/lib")
