#include "Output.h"

#include "Failure.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Bitcode/BitcodeWriter.h"
#include "llvm/IR/Verifier.h"
#include "llvm/Object/ArchiveWriter.h"
#include "llvm/Support/Path.h"

using namespace llvm;

std::string bitcodeOf(const Module &module) {
  std::string bytes;
  raw_string_ostream stream(bytes);
  WriteBitcodeToFile(module, stream);
  return bytes;
}

void writeModule(const Module &module, StringRef file) {
  std::string problem;
  raw_string_ostream problems(problem);
  if (verifyModule(module, &problems))
    fail("the merged module is not valid: " + StringRef(problem).split('\n').first,
         "An archive of the modules needs no merging: -o NAME.a");
  auto write = [&](raw_ostream &stream) {
    if (file.ends_with_insensitive(".ll"))
      module.print(stream, nullptr);
    else
      WriteBitcodeToFile(module, stream);
    return Error::success();
  };
  check(writeToOutput(file, write), "cannot write");
}

void writeModuleArchive(ArrayRef<Piece> pieces, StringRef file) {
  StringSet<> names;
  std::vector<NewArchiveMember> members;
  for (const Piece &piece : pieces) {
    LLVMContext context;
    const std::string source = load(piece, context, Bodies::Skip)->getSourceFileName();
    const std::string stem = sys::path::stem(source).str();
    std::string name = stem + ".bc";
    for (unsigned copy = 2; names.contains(name); ++copy)
      name = stem + "-" + std::to_string(copy) + ".bc";
    members.emplace_back(MemoryBufferRef(piece.bytes, names.insert(name).first->getKey()));
  }
  check(writeArchive(file, members, SymtabWritingMode::NormalSymtab, object::Archive::K_GNU,
                     /*Deterministic=*/true, /*Thin=*/false),
        "cannot write " + file);
}
