#pragma once

#include "llvm/IR/Module.h"
#include "llvm/Support/JSON.h"

/// The functions of a module and the calls between them. src/bitcode/graph.ts has the form.
void writeCallGraph(const llvm::Module &module, llvm::json::OStream &json);
