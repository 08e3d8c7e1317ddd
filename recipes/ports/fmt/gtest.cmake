find_package(GTest CONFIG REQUIRED GLOBAL)
add_library(gtest INTERFACE)
target_link_libraries(gtest INTERFACE GTest::gmock)
target_compile_options(gtest INTERFACE "-include${CMAKE_CURRENT_LIST_DIR}/char-traits.h")
