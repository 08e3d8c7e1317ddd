// From the command line of cc1 or cc1plus to that of clang.
#pragma once

#include "Settings.h"

/// gcc's driver has read the response files and specs, and has picked out one source.
struct GccCommand {
  explicit GccCommand(const Words &words);

  /// The command without its source, and without the options that write files.
  Words withoutFiles() const;
  bool has(std::string_view prefix) const;

  std::string program;
  /// Each with its value, if that is a word of its own.
  std::vector<Words> options;
  /// "-" for standard input and output.
  std::string source = "-", output;
};

/// What makes clang read a source as `gcc` does, for the same target. `scratch` is a file to use.
Words clangFlags(const GccCommand &gcc, const std::string &triple, const Settings &settings,
                 const std::string &scratch);

/// Removes the flags that clang's `messages` reject. Returns whether there were any.
bool dropRejected(Words &flags, const std::string &messages);
