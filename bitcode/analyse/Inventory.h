#pragma once

#include "Contents.h"
#include "llvm/Support/JSON.h"

/// The modules of the parts, and their code that has none. src/bitcode/inventory.ts has the form.
llvm::json::Value inventoryOf(llvm::ArrayRef<Part> parts);
