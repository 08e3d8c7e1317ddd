// Prints each function, block and instruction.

#include "llvm/IR/Function.h"
#include "llvm/IR/ModuleSlotTracker.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Passes/PassPlugin.h"

using namespace llvm;

namespace {

struct BlockIterator : PassInfoMixin<BlockIterator> {
  PreservedAnalyses run(Function &function, FunctionAnalysisManager &) {
    // Without one, the function's values would be numbered anew for each line.
    ModuleSlotTracker slots(function.getParent(), /*ShouldInitializeAllMetadata=*/false);
    slots.incorporateFunction(function);
    outs() << "function " << function.getName() << "\n";
    for (const BasicBlock &block : function) {
      outs() << "  block ";
      block.printAsOperand(outs(), /*PrintType=*/false, slots);
      outs() << "\n";
      for (const Instruction &instruction : block) {
        outs() << "  ";
        instruction.print(outs(), slots);
        outs() << "\n";
      }
    }
    outs().flush();
    return PreservedAnalyses::all();
  }

  // Else it would skip the functions that are compiled with -O0.
  static bool isRequired() { return true; }
};

void registerWith(PassBuilder &builder) {
  // For xtc pass run, and opt -passes=block-iterator.
  builder.registerPipelineParsingCallback([](StringRef name, FunctionPassManager &passes, auto) {
    if (name != "block-iterator")
      return false;
    passes.addPass(BlockIterator());
    return true;
  });
  // For a recipe's `passes`, and clang -fpass-plugin.
  builder.registerOptimizerLastEPCallback([](ModulePassManager &passes, OptimizationLevel) {
    passes.addPass(createModuleToFunctionPassAdaptor(BlockIterator()));
  });
}

} // namespace

extern "C" PassPluginLibraryInfo llvmGetPassPluginInfo() {
  return {LLVM_PLUGIN_API_VERSION, "block-iterator", "1", registerWith};
}
