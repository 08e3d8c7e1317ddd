// gcc and clang take different branches of `#if __GNUC__`, `#ifdef __clang__` and their kin.
#pragma once

#include <string>

/// Makes a source for clang from the output of gcc's `-E -fdirectives-only -dI`. The project's own
/// files are in it, with the branches that gcc took. System headers are included again, since what
/// gcc sees of those is in a dialect that only gcc reads.
std::string withGccBranches(std::string_view directivesOnly);
