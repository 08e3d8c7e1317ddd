// A plugin for clang, which removes the tests of classes that `capture` has asked for. It runs
// after the bitcode has been embedded, and before any optimisation could notice them.

#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Passes/PassPlugin.h"
#include "llvm/Transforms/Utils/ModuleUtils.h"

using namespace llvm;

namespace {

struct DropTests : PassInfoMixin<DropTests> {
  PreservedAnalyses run(Module &module, ModuleAnalysisManager &) {
    for (const char *name : {"llvm.type.test", "llvm.public.type.test"})
      if (Function *test = module.getFunction(name))
        for (User *call : make_early_inc_range(test->users())) {
          for (User *assumption : make_early_inc_range(call->users()))
            cast<Instruction>(assumption)->eraseFromParent();
          cast<Instruction>(call)->eraseFromParent();
        }
    // clang has kept the tables of other modules for the sake of the tests.
    removeFromUsedLists(module, [](Constant *used) {
      const auto *table = dyn_cast<GlobalVariable>(used);
      return table && table->hasAvailableExternallyLinkage();
    });
    return PreservedAnalyses::none();
  }
  static bool isRequired() { return true; }
};

} // namespace

extern "C" PassPluginLibraryInfo llvmGetPassPluginInfo() {
  return {LLVM_PLUGIN_API_VERSION, "xtc-class-tests", "1", [](PassBuilder &builder) {
            builder.registerPipelineStartEPCallback(
                [](ModulePassManager &passes, OptimizationLevel) { passes.addPass(DropTests()); });
          }};
}
