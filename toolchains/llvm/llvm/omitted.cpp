// Stands in for optional parts that a distribution's LLVM refers to and upstream's default build
// leaves out. Each would be another package to install, and Z3 a library to load at every start.

#include "llvm/Passes/PassPlugin.h"
#include "llvm/Support/ErrorHandling.h"
#include "llvm/Support/SMTAPI.h"
#include "llvm/Support/raw_ostream.h"

llvm::PassPluginLibraryInfo getPollyPluginInfo() {
  return {LLVM_PLUGIN_API_VERSION, "Polly", "omitted", [](llvm::PassBuilder &) {}};
}

llvm::SMTSolverRef llvm::CreateZ3Solver() {
  report_fatal_error("this compiler is built without Z3", /*gen_crash_diag=*/false);
}

// The host defines these beside CreateZ3Solver, so using its copies would bring that in too.
void llvm::SMTSort::dump() const { print(errs()); }
void llvm::SMTExpr::dump() const { print(errs()); }
void llvm::SMTSolver::dump() const { print(errs()); }
void llvm::SMTSolverStatistics::dump() const { print(errs()); }
