// LLVM's own build generates this file.

#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/LLVMDriver.h"

int llvm_rc_main(int argc, char **argv, const llvm::ToolContext &context);

int main(int argc, char **argv) {
  llvm::InitLLVM init(argc, argv);
  return llvm_rc_main(argc, argv, {argv[0], nullptr, false});
}
