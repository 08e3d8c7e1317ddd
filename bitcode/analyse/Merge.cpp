#include "Merge.h"

#include "Failure.h"
#include "Output.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/DiagnosticPrinter.h"
#include "llvm/Linker/Linker.h"
#include "llvm/Support/Parallel.h"
#include "llvm/TargetParser/Triple.h"

using namespace llvm;

namespace {

/// A context never frees the types, constants and metadata of the modules that were read into it.
/// So no more than this many are merged in one.
constexpr size_t stageSize = 64;

struct KeepError : DiagnosticHandler {
  explicit KeepError(std::string &message) : message(message) {}
  bool handleDiagnostics(const DiagnosticInfo &info) override {
    raw_string_ostream stream(message);
    DiagnosticPrinterRawOStream printer(stream);
    if (info.getSeverity() == DS_Error)
      info.print(printer);
    return true;
  }
  std::string &message;
};

std::unique_ptr<Module> link(ArrayRef<Piece> pieces, LLVMContext &context) {
  std::string error;
  context.setDiagnosticHandler(std::make_unique<KeepError>(error));
  auto whole = load(pieces[0], context, Bodies::Read);
  if (pieces.size() > 1) {
    Linker linker(*whole);
    for (const Piece &piece : pieces.drop_front()) {
      auto module = load(piece, context, Bodies::Read);
      const std::string triple = module->getTargetTriple();
      if (Triple(triple).getArch() != Triple(whole->getTargetTriple()).getArch())
        fail(piece.place + " is for " + triple + ", but " + pieces[0].place + " is for " +
                 whole->getTargetTriple(),
             "Give the files of one target.");
      if (linker.linkInModule(std::move(module)))
        fail(piece.place + " cannot be merged with the modules before it: " + error,
             "Give the files of one program, or extract to an archive of modules: -o NAME.a");
    }
  }
  context.setDiagnosticHandler(std::make_unique<DiagnosticHandler>());
  return whole;
}

} // namespace

std::unique_ptr<Module> merge(ArrayRef<Piece> pieces, LLVMContext &context) {
  if (pieces.size() <= stageSize)
    return link(pieces, context);
  std::vector<std::string> merged(divideCeil(pieces.size(), stageSize));
  std::vector<Piece> stages(merged.size());
  parallelFor(0, stages.size(), [&](size_t index) {
    const ArrayRef<Piece> own = pieces.drop_front(index * stageSize).take_front(stageSize);
    LLVMContext ownContext;
    merged[index] = bitcodeOf(*link(own, ownContext));
    stages[index] = {own.front().place + " or a module up to " + own.back().place, merged[index]};
  });
  return merge(stages, context);
}
