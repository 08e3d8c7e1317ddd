#!/bin/sh
# Runs clang-format, with the given options, on all of the project's C and C++.
set -eu
cd "$(dirname "$0")/.."
find . -name node_modules -prune -o -type f \( -name '*.[ch]' -o -name '*.cpp' \) \
  -exec clang-format-19 "$@" {} +
