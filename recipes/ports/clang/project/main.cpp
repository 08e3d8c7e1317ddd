// Runs the tool that the program's name stands for.

#include "lld/Common/Driver.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/LLVMDriver.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/raw_ostream.h"

using Main = int(int argc, char **argv, const llvm::ToolContext &context);

Main clang_main, llvm_ar_main, llvm_nm_main, llvm_objcopy_main, llvm_objdump_main;

LLD_HAS_DRIVER(elf)

namespace lld {
// Unlike lldMain, it exits without freeing memory, which a command has no need to do.
int unsafeLldMain(llvm::ArrayRef<const char *> args, llvm::raw_ostream &stdoutOS,
                  llvm::raw_ostream &stderrOS, llvm::ArrayRef<DriverDef> drivers, bool exitEarly);
} // namespace lld

static int linkerMain(int argc, char **argv, const llvm::ToolContext &) {
  const char **words = const_cast<const char **>(argv);
  return lld::unsafeLldMain({words, words + argc}, llvm::outs(), llvm::errs(),
                            {{lld::Gnu, &lld::elf::link}}, /*exitEarly=*/true);
}

// clang starts itself again by the file's real name, so it takes every name that is left.
#ifdef XTC_WITH_CLANG
constexpr Main *fallback = clang_main;
#else
constexpr Main *fallback = linkerMain;
#endif

int main(int argc, char **argv) {
  llvm::InitLLVM llvm(argc, argv);
  // A name may start with a triple, or with "llvm-".
  llvm::StringRef name = llvm::sys::path::filename(argv[0]);
  Main *tool = llvm::StringSwitch<Main *>(name.substr(name.rfind('-') + 1))
                   .Cases("ar", "ranlib", llvm_ar_main)
                   .Cases("ld", "ld.lld", linkerMain)
                   .Case("nm", llvm_nm_main)
                   .Cases("objcopy", "strip", llvm_objcopy_main)
                   .Case("objdump", llvm_objdump_main)
                   .Default(fallback);
  return tool(argc, argv, {argv[0], nullptr, false});
}
