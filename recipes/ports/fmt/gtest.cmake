find_package(GTest CONFIG REQUIRED GLOBAL)
add_library(gtest INTERFACE)
target_link_libraries(gtest INTERFACE GTest::gmock)
