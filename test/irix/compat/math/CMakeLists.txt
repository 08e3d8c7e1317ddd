# Builds the maths library for the host, with the programs that measure it against glibc.
cmake_minimum_required(VERSION 3.20)
project(xtc-math-accuracy C)

set(compat ../../../../irix/compat)
add_compile_definitions(_GNU_SOURCE)
add_compile_options(-O1 -Wall -Wextra -Werror -fno-builtin -ffp-contract=off)
include_directories(${compat}/include)

# Objects rather than archives, so that ours always win over glibc's. The FCSR is for the probes.
file(GLOB fix ${compat}/math/*.c ${compat}/math/fix/*.c)
file(GLOB fill ${compat}/math/fill/*.c)
list(FILTER fix EXCLUDE REGEX "/fenv\\.c$")
add_library(xtcfix OBJECT ${fix})
add_library(xtcfill OBJECT ${fill})
add_subdirectory(${compat}/math math)

add_library(cases OBJECT cases.c)
link_libraries(cases m)
add_executable(generate generate.c)
add_executable(judge judge.c)
add_executable(evaluate evaluate.c host-errno.c)
target_link_libraries(evaluate xtcfix xtcfill)
