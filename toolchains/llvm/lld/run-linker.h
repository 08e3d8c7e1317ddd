// Runs LLD as a command. Unlike lldMain, it exits without freeing memory, which is wasted work.
#pragma once

#include "lld/Common/Driver.h"
#include "llvm/Support/raw_ostream.h"

namespace lld {
int unsafeLldMain(llvm::ArrayRef<const char *> args, llvm::raw_ostream &stdoutOS,
                  llvm::raw_ostream &stderrOS, llvm::ArrayRef<DriverDef> drivers, bool exitEarly);
} // namespace lld

inline int runLinker(int argc, const char *const *argv, llvm::ArrayRef<lld::DriverDef> drivers) {
  return lld::unsafeLldMain({argv, argv + argc}, llvm::outs(), llvm::errs(), drivers,
                            /*exitEarly=*/true);
}
