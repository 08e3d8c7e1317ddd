#include "CallGraph.h"

#include "Callees.h"
#include "Text.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"

using namespace llvm;

namespace {

/// The C function that clang has turned into an intrinsic, and that a back end may turn it back
/// into; or nothing.
std::string libraryFunctionFor(const Function &intrinsic) {
  const StringRef name = Intrinsic::getBaseName(intrinsic.getIntrinsicID()).drop_front(5);
  if (is_contained({"memcpy", "memmove", "memset"}, name))
    return name.str();
  static constexpr StringLiteral maths[] = {
      "acos",  "asin",  "atan",   "ceil",    "copysign", "cos",   "cosh",     "exp",    "exp10",
      "exp2",  "floor", "fma",    "frexp",   "ldexp",    "log",   "log10",    "log2",   "llrint",
      "lrint", "pow",   "lround", "llround", "rint",     "round", "maxnum",   "minnum", "nearbyint",
      "sin",   "sinh",  "sqrt",   "tan",     "tanh",     "trunc", "roundeven"};
  if (!is_contained(maths, name))
    return "";
  const Type *type = intrinsic.getFunctionType()->getParamType(0)->getScalarType();
  const StringRef suffix = type->isFloatTy() ? "f" : type->isDoubleTy() ? "" : "l";
  return ((name.ends_with("num") ? "f" + name.take_front(3) : Twine(name)) + suffix).str();
}

class Writer {
public:
  Writer(const Module &module, json::OStream &json) : module(module), json(json), callees(module) {}

  void write() {
    for (const Function &function : module)
      if (!function.isIntrinsic())
        indexOf(function);
    json.object([&] {
      json.attributeArray("calls", [&] { forEachInstruction(&Writer::writeCall); });
      json.attributeArray("indirect", [&] { forEachInstruction(&Writer::writeIndirect); });
      json.attributeArray("callbacks", [&] { forEachInstruction(&Writer::writeCallbacks); });
      json.attributeArray("sets", [&] { writeSets(); });
      json.attributeArray("roots", [&] { writeRoots(); });
      json.attributeArray("functions", [&] { writeFunctions(); });
      json.attribute("files", json::Array(files));
    });
  }

private:
  struct Node {
    std::string symbol;
    /// Null for one that only an intrinsic stands for.
    const Function *function;
  };

  void forEachInstruction(void (Writer::*write)(const CallBase &)) {
    for (const Function &function : module)
      for (const Instruction &instruction : instructions(function))
        if (const auto *call = dyn_cast<CallBase>(&instruction); call && !call->isInlineAsm())
          (this->*write)(*call);
  }

  void writeCall(const CallBase &call) {
    const Function *callee = functionNamed(call.getCalledOperand());
    if (callee && !callee->isIntrinsic())
      writeSite(call, indexOf(*callee));
    else if (const std::string name = callee ? libraryFunctionFor(*callee) : ""; !name.empty())
      writeSite(call, indexOf(name, nullptr));
  }

  void writeIndirect(const CallBase &call) {
    if (!functionNamed(call.getCalledOperand()))
      writeSite(call, sets.try_emplace(callees.of(call), sets.size()).first->second);
  }

  /// What code outside the module does with a function is unknown, so it may call it.
  void writeCallbacks(const CallBase &call) {
    const Function *callee = functionNamed(call.getCalledOperand());
    if (callee && callee->isDeclaration() && !callee->isIntrinsic())
      for (const Function *given : functionsGivenTo(call))
        writeSite(call, indexOf(*given));
  }

  void writeSite(const CallBase &call, size_t target) {
    const DILocation *place = call.getDebugLoc();
    json.array([&] {
      json.value(indexOf(*call.getFunction()));
      json.value(target);
      json.value(place ? fileOf(place->getFilename()) : -1);
      json.value(place ? place->getLine() : 0);
    });
  }

  void writeSets() {
    std::vector<const Candidates *> inOrder(sets.size());
    for (const auto &[candidates, index] : sets)
      inOrder[index] = &candidates;
    for (const Candidates *candidates : inOrder) {
      json::Array targets;
      for (const Function *function : candidates->functions)
        targets.push_back(indexOf(*function));
      json.value(json::Object{{"isTraced", candidates->isTraced}, {"targets", std::move(targets)}});
    }
  }

  void writeRoots() {
    for (const char *name : {"llvm.global_ctors", "llvm.global_dtors"})
      if (const GlobalVariable *list = module.getNamedGlobal(name))
        for (const Value *entry : list->getInitializer()->operands())
          if (const Function *function = functionNamed(cast<User>(entry)->getOperand(1)))
            json.value(indexOf(*function));
  }

  void writeFunctions() {
    std::map<const Function *, json::Array> aliases;
    for (const GlobalAlias &alias : module.aliases())
      aliases[functionNamed(&alias)].push_back(text(alias.getName()));
    for (const auto &[symbol, function] : nodes) {
      json::Object entry{{"symbol", text(symbol)}, {"name", text(demangle(symbol))}};
      // The body of one that is available_externally is only a hint for the optimiser.
      entry["isDefined"] = function && !function->isDeclarationForLinker();
      entry["isNeeded"] =
          !function || (!function->use_empty() && !function->hasExternalWeakLinkage());
      if (const DISubprogram *source = function ? function->getSubprogram() : nullptr) {
        entry["file"] = fileOf(source->getFilename());
        entry["line"] = source->getLine();
      }
      if (function && aliases.count(function))
        entry["aliases"] = std::move(aliases[function]);
      json.value(std::move(entry));
    }
  }

  size_t indexOf(const Function &function) {
    return indexOf(GlobalValue::dropLLVMManglingEscape(function.getName()), &function);
  }

  size_t indexOf(StringRef symbol, const Function *function) {
    const auto [entry, isNew] = indices.try_emplace(symbol, nodes.size());
    if (isNew)
      nodes.push_back({symbol.str(), function});
    return entry->second;
  }

  int64_t fileOf(StringRef name) {
    const auto [entry, isNew] = fileIndices.try_emplace(name, files.size());
    if (isNew)
      files.push_back(text(name));
    return entry->second;
  }

  const Module &module;
  json::OStream &json;
  Callees callees;
  std::vector<Node> nodes;
  std::vector<std::string> files;
  StringMap<size_t> indices, fileIndices;
  std::map<Candidates, size_t> sets;
};

} // namespace

void writeCallGraph(const Module &module, json::OStream &json) { Writer(module, json).write(); }
