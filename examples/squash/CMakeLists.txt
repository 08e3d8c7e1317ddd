cmake_minimum_required(VERSION 3.21)
project(squash CXX)
find_package(ZLIB REQUIRED)

add_library(squash SHARED squash.cpp)
set_target_properties(squash PROPERTIES SOVERSION 1)
target_link_libraries(squash PRIVATE ZLIB::ZLIB)

add_executable(roundtrip roundtrip.cpp)
target_link_libraries(roundtrip squash)
install(TARGETS squash roundtrip)

enable_testing()
add_test(NAME roundtrip COMMAND roundtrip "${PROJECT_SOURCE_DIR}/squash.cpp")
