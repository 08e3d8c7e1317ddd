// xtc-analyse info FILE...          prints the inventory
// xtc-analyse extract OUT FILE...   writes OUT, and prints the inventory
// xtc-analyse graph FILE...         prints the inventory, then the call graph
//
// Each result is a line of JSON.

#include "CallGraph.h"
#include "Failure.h"
#include "Inventory.h"
#include "Merge.h"
#include "Output.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/TargetSelect.h"

using namespace llvm;

int main(int argc, char **argv) {
  const StringRef command = argc > 2 ? argv[1] : "";
  if (!is_contained({"info", "extract", "graph"}, command))
    fail("This program is a part of `xtc bitcode`.");
  const StringRef output = command == "extract" ? argv[2] : "";
  const std::vector<std::string> files(argv + (output.empty() ? 2 : 3), argv + argc);
  const std::vector<Part> parts = partsOf(files);
  outs() << inventoryOf(parts) << "\n";
  if (command == "info")
    return 0;

  const std::vector<Piece> pieces = distinctPieces(parts);
  if (pieces.empty())
    fail(join(files, ", ") + ": there is no bitcode in it",
         "Build it under `xtc bitcode capture`, from clean. llvm-strip removes the bitcode, unless "
         "it is given --keep-section=.llvmbc, and so does a WebAssembly link.");
  if (command == "graph") {
    json::OStream json(outs());
    writeCallGraph(parts, json);
    return 0;
  }
  // The symbol table of bitcode includes what its assembly defines.
  InitializeAllTargetInfos();
  InitializeAllTargetMCs();
  InitializeAllAsmParsers();
  if (output.ends_with_insensitive(".a"))
    writeModuleArchive(pieces, output);
  else // Neither is freed, which for a large module would take a good part of the time.
    writeModule(*merge(pieces, *new LLVMContext).release(), output);
}
