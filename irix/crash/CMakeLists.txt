# The library that reports a crash on a machine. No program is linked with it.
cmake_minimum_required(VERSION 3.20)
project(xtc-crash C)

set(CMAKE_C_FLAGS_RELEASE -O2)
set(CMAKE_C_VISIBILITY_PRESET hidden)
add_library(xtccrash SHARED agent.c frame.c image.c walk.c)
target_compile_options(xtccrash PRIVATE -Wall -Wextra -fno-stack-protector)
install(TARGETS xtccrash LIBRARY DESTINATION lib/xtc)
