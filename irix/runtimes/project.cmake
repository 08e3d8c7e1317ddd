# Read at the start of the build of libunwind, libc++abi and libc++.
include_guard(GLOBAL)
add_link_options(
  -Xlinker "--dynamic-list=${CMAKE_CURRENT_LIST_DIR}/replaceable.list"
  "-T${CMAKE_CURRENT_LIST_DIR}/start-up.lds")

# Each has an address of its own, a little below that of other libraries. rld then need not move
# them, which would write to most pages of their data.
if(CMAKE_SIZEOF_VOID_P EQUAL 8)
  set(region 0x3fff)
else()
  set(region 0x5f)
endif()
add_link_options(
  "$<$<STREQUAL:$<TARGET_PROPERTY:NAME>,unwind_shared>:-Wl,--image-base=${region}000000>"
  "$<$<STREQUAL:$<TARGET_PROPERTY:NAME>,cxxabi_shared>:-Wl,--image-base=${region}100000>"
  "$<$<STREQUAL:$<TARGET_PROPERTY:NAME>,cxx_shared>:-Wl,--image-base=${region}300000>")
