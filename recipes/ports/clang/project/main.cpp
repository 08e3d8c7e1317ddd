// Runs the tool that the program's name stands for.

#include "run-linker.h"

#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/LLVMDriver.h"
#include "llvm/Support/Path.h"

using Main = int(int argc, char **argv, const llvm::ToolContext &context);

Main clang_main, llvm_ar_main, llvm_nm_main, llvm_objcopy_main, llvm_objdump_main;

LLD_HAS_DRIVER(elf)

static int linkerMain(int argc, char **argv, const llvm::ToolContext &) {
  return runLinker(argc, argv, {{lld::Gnu, &lld::elf::link}});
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
