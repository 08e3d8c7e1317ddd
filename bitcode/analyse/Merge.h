#pragma once

#include "Contents.h"

/// One module of all the pieces, of which there is at least one.
std::unique_ptr<llvm::Module> merge(llvm::ArrayRef<Piece> pieces, llvm::LLVMContext &context);
