#pragma once

#include "llvm/Support/JSON.h"

/// A name as JSON can hold it, whatever its bytes.
inline std::string text(llvm::StringRef bytes) {
  return llvm::json::isUTF8(bytes) ? bytes.str() : llvm::json::fixUTF8(bytes);
}
