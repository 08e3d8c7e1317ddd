#include "Inventory.h"

#include "Failure.h"
#include "Library.h"
#include "Text.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Bitcode/BitcodeReader.h"
#include "llvm/IR/Mangler.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace {

/// What a part's symbols should be accounted for by.
struct Covered {
  StringSet<> functions, sources, named;
};

json::Object placeOf(const Part &part) {
  json::Object entry{{"file", text(part.file)}};
  if (!part.member.empty())
    entry["member"] = text(part.member);
  return entry;
}

json::Object describe(const Part &part, const Piece &piece, Covered &covered) {
  LLVMContext context;
  const auto module = load(piece, context, Bodies::Skip);
  covered.sources.insert(sys::path::filename(module->getSourceFileName()));
  Mangler mangler;
  for (const GlobalValue &value : module->global_values()) {
    SmallString<64> symbol;
    if (value.hasLocalLinkage())
      continue;
    mangler.getNameWithPrefix(symbol, &value, /*CannotUsePrivateLabel=*/false);
    covered.named.insert(symbol);
    if (const auto *function = dyn_cast<Function>(&value); function && function->isIntrinsic())
      covered.named.insert(libraryFunctionFor(*function));
    if (!value.isDeclaration())
      covered.functions.insert(symbol);
  }
  json::Object entry = placeOf(part);
  entry["source"] = text(module->getSourceFileName());
  entry["triple"] = text(module->getTargetTriple());
  entry["producer"] = text(check(getBitcodeProducerString({piece.bytes, ""}), piece.place));
  entry["bytes"] = piece.bytes.size();
  entry["functions"] =
      count_if(*module, [](const Function &each) { return !each.isDeclaration(); });
  return entry;
}

json::Array uncovered(ArrayRef<std::string> names, function_ref<bool(StringRef)> isCovered) {
  json::Array list;
  StringSet<> seen;
  for (const std::string &name : names)
    if (!isCovered(name) && seen.insert(name).second)
      list.push_back(text(name));
  return list;
}

} // namespace

json::Value inventoryOf(ArrayRef<Part> parts) {
  json::Array modules, failures, uncaptured, stripped;
  DenseSet<StringRef> seen;
  for (const Part &part : parts) {
    Covered covered;
    auto addFailure = [&](StringRef source, StringRef reason) {
      json::Object entry = placeOf(part);
      entry["source"] = text(source);
      entry["reason"] = text(reason);
      failures.push_back(std::move(entry));
      covered.sources.insert(sys::path::filename(source));
    };
    for (const Failure &failure : part.failures)
      addFailure(failure.source, failure.reason);
    for (const Piece &piece : part.pieces) {
      if (const std::string obstacle = obstacleTo(piece); !obstacle.empty()) {
        addFailure("", obstacle);
        continue;
      }
      json::Object entry = describe(part, piece, covered);
      entry["duplicate"] = !seen.insert(piece.bytes).second;
      modules.push_back(std::move(entry));
    }

    json::Object entry = placeOf(part);
    entry["functions"] = uncovered(part.functions, [&](StringRef name) {
      // A version follows an @, and so does the size of a stdcall function's arguments.
      return covered.functions.contains(name) ||
             covered.functions.contains(name.split('@').first) ||
             covered.functions.contains(baseVariantOf(name));
    });
    entry["imports"] = uncovered(
        part.pieces.empty() ? ArrayRef<std::string>() : ArrayRef(part.imports),
        [&](StringRef name) {
          name.consume_front("__imp_");
          return covered.named.contains(name) || covered.named.contains(baseVariantOf(name));
        });
    // A header may choose another version of a function for each compiler.
    json::Array declared;
    if (!entry.getArray("imports")->empty())
      for (const StringRef name : covered.named.keys())
        if (!covered.functions.contains(name) && !name.starts_with("_Z"))
          declared.push_back(text(name));
    entry["named"] = std::move(declared);
    entry["sources"] = uncovered(part.sources, [&](StringRef name) {
      return covered.sources.contains(sys::path::filename(name));
    });
    entry["isWhole"] = part.pieces.empty() && part.failures.empty();
    uncaptured.push_back(std::move(entry));
    if (part.isStripped)
      stripped.push_back(text(part.file));
  }
  return json::Object{{"modules", std::move(modules)},
                      {"failures", std::move(failures)},
                      {"uncaptured", std::move(uncaptured)},
                      {"stripped", std::move(stripped)}};
}
