# Read at the start of the build of libunwind, libc++abi and libc++.
include_guard(GLOBAL)
add_link_options(-Xlinker "--dynamic-list=${CMAKE_CURRENT_LIST_DIR}/replaceable.list")
