# LLVM's project gives some paths to the shell unquoted, so a folder with a space or a parenthesis
# in its name would stop the build.

# With a run path given, LLVM adds no -rpath-link. None is written to the programs.
set(CMAKE_INSTALL_RPATH unused)
set(CMAKE_SKIP_RPATH ON)

# CMake quotes every argument, in place of the few quotes that LLVM writes by hand.
function(add_custom_command)
  # Unlike ARGV, this keeps an argument with a semicolon whole.
  cmake_parse_arguments(PARSE_ARGV 0 given "" "" "")
  string(REPLACE "\"" "" arguments "${given_UNPARSED_ARGUMENTS}")
  _add_custom_command(${arguments} VERBATIM)
endfunction()
