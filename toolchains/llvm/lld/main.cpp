// LLD's own main refers to all five linkers. This one names only those that are built.

#include "lld/Common/Driver.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/PluginLoader.h" // Registers -mllvm -load.
#include "llvm/Support/Process.h"

LLD_HAS_DRIVER(elf)

namespace lld {
// Unlike lldMain, it exits without freeing memory, which a command has no need to do.
int unsafeLldMain(llvm::ArrayRef<const char *> args, llvm::raw_ostream &stdoutOS,
                  llvm::raw_ostream &stderrOS, llvm::ArrayRef<DriverDef> drivers, bool exitEarly);
} // namespace lld

int main(int argc, const char **argv) {
  llvm::InitLLVM init(argc, argv);
  llvm::sys::Process::UseANSIEscapeCodes(true);
  return lld::unsafeLldMain({argv, argv + argc}, llvm::outs(), llvm::errs(),
                            {{lld::Gnu, &lld::elf::link}}, /*exitEarly=*/true);
}
