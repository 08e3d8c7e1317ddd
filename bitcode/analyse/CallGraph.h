#pragma once

#include "Contents.h"
#include "llvm/Support/JSON.h"

/// The functions of a program and the calls between them. src/features/bitcode/graph.ts has the
/// form.
void writeCallGraph(llvm::ArrayRef<Part> parts, llvm::json::OStream &json);
