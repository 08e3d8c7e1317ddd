// What xtc and this program tell each other. It is all in one folder, and not in the environment,
// which a build may empty. src/bitcode/capture.ts is the other side.
#pragma once

#include "System.h"

struct Settings {
  /// Reads FOLDER/settings: pairs of a key and a value, each ended by a zero byte.
  explicit Settings(const std::string &folder);

  /// Adds to FOLDER/report, in the same form, that `subject` has no bitcode.
  void reportMissing(const std::string &subject, const std::string &reason) const;
  /// Writes FOLDER/obstacle.
  void reportObstacle(const std::string &reason) const;

  std::string folder;
  /// The compiler that repeats gcc's work.
  std::string clang;
  bool lineTables = false;
  /// Flags to add to that compile, and shell patterns of flags to leave out.
  Words added, dropped;
};
