// A traced process that has just called exec, and has not run an instruction of its new program.
#pragma once

#include "System.h"
#include <sys/types.h>

struct Launch {
  explicit Launch(pid_t pid);

  /// A file of the process's folder in /proc.
  std::string procFile(const std::string &name) const;
  /// The program's file, with links followed.
  std::string program() const;

  /// Makes the process exec once more, with `arguments` and `environment` as they are now.
  /// Without `other`, it is the same program. Returns false if that cannot be arranged.
  bool restart(const std::string &other = "") const;

  pid_t pid;
  Words arguments, environment;
};
