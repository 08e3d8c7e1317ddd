// LLD's own main refers to all five linkers. This one names only those of one object format.

#include "run-linker.h"

#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/PluginLoader.h" // Registers -mllvm -load.
#include "llvm/Support/Process.h"
#include "llvm/Support/raw_ostream.h"

#ifdef XTC_COFF
LLD_HAS_DRIVER(coff)
LLD_HAS_DRIVER(mingw)
constexpr lld::DriverDef drivers[] = {{lld::WinLink, &lld::coff::link},
                                      {lld::MinGW, &lld::mingw::link}};
#else
LLD_HAS_DRIVER(elf)
constexpr lld::DriverDef drivers[] = {{lld::Gnu, &lld::elf::link}};
#endif

int main(int argc, const char **argv) {
  llvm::InitLLVM init(argc, argv);
  llvm::sys::Process::UseANSIEscapeCodes(true);
  // LLD's own suite tests the crash report this way.
  constexpr const char *crash = "FORCE_LLD_DIAGNOSTICS_CRASH";
  if (llvm::sys::Process::GetEnv(crash)) {
    llvm::errs() << "crashing due to environment variable " << crash << "\n";
    __builtin_trap();
  }
  return runLinker(argc, argv, drivers);
}
