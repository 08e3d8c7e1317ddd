// What kind of program a process runs.
#pragma once

#include "Launch.h"

enum class Program {
  Other,
  Clang,
  /// Before release 14, which cannot be given flags that it may have no use for.
  OldClang,
  /// cc1 or cc1plus, to which gcc hands each source with a command line that it has digested.
  GccProper,
  /// GNU's ar, nm or ranlib, which loads every linker plugin that is installed.
  Binutils,
  Rustc,
  Ccache,
  Distcc,
  /// One that uses ptrace itself, which a traced process cannot.
  Tracer,
};

/// Each file is examined once.
Program programOf(const Launch &launch);
