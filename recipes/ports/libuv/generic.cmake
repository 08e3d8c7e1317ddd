# libuv has a back end that needs only poll, but its build knows no system to use it for.
foreach(library uv uv_a)
  cmake_language(EVAL CODE "cmake_language(DEFER CALL target_sources ${library} PRIVATE
    src/unix/no-fsevents.c src/unix/no-proctitle.c src/unix/posix-hrtime.c src/unix/posix-poll.c)")
endforeach()
add_compile_options("SHELL:-include stddef.h" "SHELL:-include ${PROJECT_SOURCE_DIR}/include/uv/posix.h")
