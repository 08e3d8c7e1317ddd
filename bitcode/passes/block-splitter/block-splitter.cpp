// Splits each long block in two, at its midpoint.

#include "llvm/IR/Function.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Passes/PassPlugin.h"

using namespace llvm;

namespace {

constexpr size_t longestKeptWhole = 4;

/// Debug intrinsics do not count either, so that -g changes no code.
bool counts(const Instruction &instruction) {
  return !isa<PHINode, DbgInfoIntrinsic>(instruction) && !instruction.isTerminator();
}

/// Outside the entry block, an alloca would take more stack each time, and the others are invalid.
bool mustStayInEntry(const Instruction &instruction) {
  if (const auto *alloca = dyn_cast<AllocaInst>(&instruction))
    return alloca->isStaticAlloca();
  const auto *call = dyn_cast<IntrinsicInst>(&instruction);
  return call && is_contained({Intrinsic::localescape, Intrinsic::experimental_convergence_entry},
                              call->getIntrinsicID());
}

/// A pad is first in its block, and a musttail call has at most a cast between it and the return.
/// So in a block this long, the one is before the midpoint and the other is not.
bool split(BasicBlock &block) {
  SmallVector<Instruction *> counted;
  for (Instruction &instruction : block)
    if (counts(instruction))
      counted.push_back(&instruction);
  if (counted.size() <= longestKeptWhole)
    return false;

  const size_t middle = counted.size() / 2;
  SmallVector<Instruction *> staying;
  for (Instruction *instruction : drop_begin(counted, middle))
    if (mustStayInEntry(*instruction))
      staying.push_back(instruction);
  block.splitBasicBlock(counted[middle], block.getName() + ".split");
  for (Instruction *instruction : staying)
    instruction->moveBefore(block.getTerminator());
  return true;
}

struct BlockSplitter : PassInfoMixin<BlockSplitter> {
  PreservedAnalyses run(Function &function, FunctionAnalysisManager &) {
    bool hasChanged = false;
    // The new blocks are not visited.
    for (BasicBlock &block : make_early_inc_range(function))
      hasChanged |= split(block);
    return hasChanged ? PreservedAnalyses::none() : PreservedAnalyses::all();
  }

  // Else it would skip the functions that are compiled with -O0.
  static bool isRequired() { return true; }
};

void registerWith(PassBuilder &builder) {
  // For xtc pass run, and opt -passes=block-splitter.
  builder.registerPipelineParsingCallback([](StringRef name, FunctionPassManager &passes, auto) {
    if (name != "block-splitter")
      return false;
    passes.addPass(BlockSplitter());
    return true;
  });
  // For a recipe's `passes`, and clang -fpass-plugin.
  builder.registerOptimizerLastEPCallback([](ModulePassManager &passes, OptimizationLevel) {
    passes.addPass(createModuleToFunctionPassAdaptor(BlockSplitter()));
  });
}

} // namespace

extern "C" PassPluginLibraryInfo llvmGetPassPluginInfo() {
  return {LLVM_PLUGIN_API_VERSION, "block-splitter", "1", registerWith};
}
