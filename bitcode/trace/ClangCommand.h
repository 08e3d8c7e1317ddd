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

/// With these, clang records the class of each virtual call and of each table of virtual functions.
inline const Words classTestFlags = {"-Xclang", "-flto-unit", "-Xclang", "-fwhole-program-vtables"};

/// What makes clang read a source as `gcc` does, for the same target. `scratch` is a file to use.
Words clangFlags(const GccCommand &gcc, const std::string &triple, const Settings &settings,
                 const std::string &scratch);

/// The flags without -include, for a source that has those headers in it.
Words withoutForcedHeaders(Words flags);

/// Removes the flags that clang's `messages` reject. Returns whether there were any.
bool dropRejected(Words &flags, const std::string &messages);
