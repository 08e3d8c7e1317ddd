// Finds the bitcode in objects, archives, libraries and programs, of any format that LLVM reads.
#pragma once

#include "llvm/ADT/StringRef.h"
#include "llvm/IR/Module.h"
#include <string>
#include <vector>

/// The bytes of one module.
struct Piece {
  /// FILE, or FILE(MEMBER).
  std::string place;
  llvm::StringRef bytes;
  /// It is a file of bitcode, and was not embedded by a compiler.
  bool isWhole = false;
};

/// A source whose object was made, but not its bitcode.
struct Failure {
  std::string source, reason;
};

/// A file that is no archive, or a member of one.
struct Part {
  std::string file, member;
  std::vector<Piece> pieces;
  std::vector<Failure> failures;
  /// From the symbol table: the functions that it exports, and the sources of its code.
  std::vector<std::string> functions, sources;
  /// What a shared library offers, and what the machine code leaves to other files.
  std::vector<std::string> exports, imports;
  bool isStripped = false;
};

/// The files stay mapped until the process ends.
std::vector<Part> partsOf(llvm::ArrayRef<std::string> files);

/// In order, and without those whose bytes an earlier one has.
std::vector<Piece> distinctPieces(llvm::ArrayRef<Part> parts);

/// Why this LLVM cannot read a piece; empty if it can.
std::string obstacleTo(const Piece &piece);

/// Whether a module has been merged from several.
bool isMerged(const Piece &piece);

enum class Bodies { Read, Skip };
std::unique_ptr<llvm::Module> load(const Piece &piece, llvm::LLVMContext &context, Bodies bodies);
