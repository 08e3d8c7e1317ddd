// Which functions a call through a pointer may reach.
#pragma once

#include "llvm/ADT/SetVector.h"
#include "llvm/IR/InstrTypes.h"
#include "llvm/IR/Module.h"
#include <map>

using Functions = llvm::SetVector<const llvm::Function *>;

struct Candidates {
  std::vector<const llvm::Function *> functions;
  /// Whether every value of the pointer was traced. Else they are all that have the call's type.
  bool isTraced;
  bool operator<(const Candidates &other) const {
    return std::tie(isTraced, functions) < std::tie(other.isTraced, other.functions);
  }
};

class Callees {
public:
  explicit Callees(const llvm::Module &module);

  Candidates of(const llvm::CallBase &call);

private:
  std::vector<const llvm::Function *> addressTaken;
  /// By the types of the result and of the arguments.
  std::map<std::vector<const llvm::Type *>, Candidates> byType;
};

/// The function that a value names, through casts and aliases; or null.
const llvm::Function *functionNamed(const llvm::Value *value);

/// The functions that a call hands over: as arguments, or in a local record, as to sigaction.
Functions functionsGivenTo(const llvm::CallBase &call);
