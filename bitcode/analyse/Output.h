// The files that `extract` writes. Each appears whole or not at all.
#pragma once

#include "Contents.h"

std::string bitcodeOf(const llvm::Module &module);

/// As text if the name ends in .ll.
void writeModule(const llvm::Module &module, llvm::StringRef file);

/// With a symbol table, and with a name of its own for each member.
void writeModuleArchive(llvm::ArrayRef<Piece> pieces, llvm::StringRef file);
