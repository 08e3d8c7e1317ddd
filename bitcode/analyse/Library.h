// What is known of functions by their names alone.
#pragma once

#include "llvm/ADT/StringRef.h"
#include "llvm/IR/Function.h"
#include <optional>

/// The C function that clang has turned into an intrinsic, and that a back end may turn it back
/// into; or nothing.
std::string libraryFunctionFor(const llvm::Function &intrinsic);

/// The symbol of the base constructor or destructor, for that of a complete one.
std::string baseVariantOf(llvm::StringRef symbol);

/// Whether it finds a function by its name, as dlsym does.
bool isLookup(llvm::StringRef symbol);

/// For a function of the C library, a bit for each argument that it may call. It calls nothing else
/// that the program gives it.
std::optional<unsigned> calledArgumentsOf(llvm::StringRef symbol);
