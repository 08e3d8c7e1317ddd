#include "Contents.h"

#include "Classes.h"
#include "Failure.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/BinaryFormat/Magic.h"
#include "llvm/Bitcode/BitcodeReader.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/IR/Constants.h"
#include "llvm/Object/Archive.h"
#include "llvm/Object/COFF.h"
#include "llvm/Object/ELFObjectFile.h"
#include "llvm/Support/Allocator.h"
#include "llvm/Support/Endian.h"
#include "llvm/Transforms/Utils/ModuleUtils.h"

using namespace llvm;
using namespace llvm::object;

namespace {

constexpr StringLiteral embeddedModule = "llvm.embedded.module";

/// The length of the module at the start of `bytes`, or 0. It is a magic word, then blocks, each
/// of which has its length in its second word. Apple's has a header that says so itself.
size_t moduleLength(StringRef bytes) {
  auto word = [&](size_t at) -> size_t { return support::endian::read32le(bytes.data() + at); };
  if (bytes.size() >= 20 && word(0) == 0x0b17c0de)
    return word(8) + word(12);
  if (!bytes.starts_with("BC\xc0\xde"))
    return 0;
  size_t end = 4;
  while (end + 8 <= bytes.size() && (word(end) & 3) == bitc::ENTER_SUBBLOCK)
    end += 8 + 4 * word(end + 4);
  return end;
}

std::string placeOf(const Part &part) {
  return part.member.empty() ? part.file : part.file + "(" + part.member + ")";
}

/// A linker joins the sections end to end, perhaps with zeros between.
void addModules(Part &part, StringRef bytes) {
  while (!(bytes = bytes.ltrim('\0')).empty()) {
    const size_t length = moduleLength(bytes);
    if (length == 0 || length > bytes.size())
      fail(placeOf(part) + ": its bitcode is damaged or cut short", "Build it again.");
    part.pieces.push_back({placeOf(part), bytes.take_front(length)});
    bytes = bytes.drop_front(length);
  }
}

void addFailures(Part &part, StringRef bytes) {
  SmallVector<StringRef> words;
  bytes.split(words, '\0', -1, /*KeepEmpty=*/false);
  for (size_t at = 0; at + 1 < words.size(); at += 2)
    part.failures.push_back({words[at].str(), words[at + 1].str()});
}

void addSymbols(Part &part, const ObjectFile &object) {
  part.isStripped = object.symbols().empty() && !object.isRelocatableObject();
  for (const SymbolRef &symbol : object.symbols()) {
    const auto type = expectedToOptional(symbol.getType());
    const auto flags = expectedToOptional(symbol.getFlags());
    const auto name = expectedToOptional(symbol.getName());
    if (!type || !flags || !name || name->empty())
      continue;
    const uint32_t strength = SymbolRef::SF_Global | SymbolRef::SF_Weak | SymbolRef::SF_Undefined;
    if (*type == SymbolRef::ST_File && object.isELF())
      part.sources.push_back(name->str());
    else if (*type == SymbolRef::ST_Function && (*flags & strength) == SymbolRef::SF_Global)
      part.functions.push_back(name->str());
    else if (object.isRelocatableObject() &&
             (*flags & strength) == (SymbolRef::SF_Global | SymbolRef::SF_Undefined))
      part.imports.push_back(name->str());
  }
}

void addDynamicSymbols(Part &part, const ObjectFile &object) {
  if (const auto *elf = dyn_cast<ELFObjectFileBase>(&object))
    for (const SymbolRef &symbol : elf->getDynamicSymbolIterators()) {
      const auto flags = expectedToOptional(symbol.getFlags());
      const auto name = expectedToOptional(symbol.getName());
      if (!flags || !name || name->empty())
        continue;
      if (!(*flags & SymbolRef::SF_Undefined))
        part.exports.push_back(name->str());
      else if (!(*flags & SymbolRef::SF_Weak))
        part.imports.push_back(name->str());
    }
  if (const auto *coff = dyn_cast<COFFObjectFile>(&object))
    for (const ExportDirectoryEntryRef &entry : coff->export_directories())
      if (StringRef name; !errorToBool(entry.getSymbolName(name)))
        part.exports.push_back(name.str());
}

void readObject(Part &part, MemoryBufferRef buffer) {
  const std::string place = placeOf(part);
  const auto object = check(ObjectFile::createObjectFile(buffer), place);
  std::vector<StringRef> forLto;
  for (const SectionRef &section : object->sections()) {
    const StringRef name = check(section.getName(), place);
    if (name == ".llvmbc" || name == "__bitcode")
      addModules(part, check(section.getContents(), place));
    else if (name == ".llvm.lto")
      forLto.push_back(check(section.getContents(), place));
    else if (name == ".xtcmiss")
      addFailures(part, check(section.getContents(), place));
  }
  if (part.pieces.empty())
    for (StringRef bytes : forLto)
      addModules(part, bytes);
  addSymbols(part, *object);
  addDynamicSymbols(part, *object);
}

/// An object for LTO is optimised bitcode. What was embedded in it is what a link will keep.
void readBitcode(Part &part, StringRef bytes) {
  addModules(part, bytes);
  for (Piece &piece : part.pieces)
    piece.isWhole = true;
  if (part.pieces.size() != 1 || !bytes.contains(embeddedModule) ||
      !obstacleTo(part.pieces[0]).empty())
    return;
  LLVMContext context;
  const auto module = load(part.pieces[0], context, Bodies::Skip);
  const GlobalVariable *global = module->getNamedGlobal(embeddedModule);
  const auto *data = global ? dyn_cast<ConstantDataArray>(global->getInitializer()) : nullptr;
  if (!data)
    return;
  static BumpPtrAllocator copies;
  part.pieces.clear();
  addModules(part, data->getRawDataValues().copy(copies));
}

bool isCode(file_magic magic) {
  return is_contained({file_magic::bitcode, file_magic::elf_relocatable, file_magic::elf_executable,
                       file_magic::elf_shared_object, file_magic::coff_object,
                       file_magic::pecoff_executable, file_magic::wasm_object,
                       file_magic::macho_object, file_magic::macho_executable,
                       file_magic::macho_dynamically_linked_shared_lib, file_magic::macho_bundle},
                      magic);
}

Part readPart(Part part, MemoryBufferRef buffer) {
  if (identify_magic(buffer.getBuffer()) == file_magic::bitcode)
    readBitcode(part, buffer.getBuffer());
  else
    readObject(part, buffer);
  return part;
}

/// By position, since several members may have one name.
void readArchive(std::vector<Part> &parts, const std::string &file, MemoryBufferRef buffer) {
  // A thin archive owns the buffers of its members.
  const Archive *archive = check(Archive::create(buffer), file).release();
  Error error = Error::success();
  for (const Archive::Child &child : archive->children(error)) {
    const std::string member = check(child.getName(), file).str();
    const MemoryBufferRef bytes = check(child.getMemoryBufferRef(), file + "(" + member + ")");
    // rustc's metadata has the form of an object.
    if (isCode(identify_magic(bytes.getBuffer())) && member != "lib.rmeta")
      parts.push_back(readPart({file, member}, bytes));
  }
  check(std::move(error), file);
}

} // namespace

std::vector<Part> partsOf(ArrayRef<std::string> files) {
  std::vector<Part> parts;
  for (const std::string &file : files) {
    auto mapped = MemoryBuffer::getFile(file, /*IsText=*/false, /*RequiresNullTerminator=*/false);
    const MemoryBufferRef buffer = *check(errorOrToExpected(std::move(mapped)), file).release();
    const file_magic magic = identify_magic(buffer.getBuffer());
    if (magic == file_magic::archive)
      readArchive(parts, file, buffer);
    else if (isCode(magic))
      parts.push_back(readPart({file}, buffer));
    else
      fail(file + ": not an object, archive, library, program or bitcode file",
           "Give what the compiler or the linker wrote. llvm-as turns IR text into bitcode.");
  }
  return parts;
}

std::vector<Piece> distinctPieces(ArrayRef<Part> parts) {
  std::vector<Piece> pieces;
  DenseSet<StringRef> seen;
  for (const Part &part : parts)
    for (const Piece &piece : part.pieces)
      if (seen.insert(piece.bytes).second)
        pieces.push_back(piece);
  return pieces;
}

std::string obstacleTo(const Piece &piece) {
  const std::string producer = check(getBitcodeProducerString({piece.bytes, ""}), piece.place);
  StringRef version = producer;
  unsigned major;
  if (!version.consume_front("LLVM") || version.consumeInteger(10, major) ||
      major <= LLVM_VERSION_MAJOR)
    return "";
  return "its bitcode is from LLVM " + producer.substr(4) +
         ", which is newer than xtc's LLVM " LLVM_VERSION_STRING;
}

std::unique_ptr<Module> load(const Piece &piece, LLVMContext &context, Bodies bodies) {
  if (const std::string obstacle = obstacleTo(piece); !obstacle.empty())
    fail(piece.place + ": " + obstacle, "Build it with a compiler on LLVM " +
                                            Twine(LLVM_VERSION_MAJOR) +
                                            " or older. For Rust, that is release 1.86 or older.");
  const MemoryBufferRef buffer(piece.bytes, piece.place);
  if (bodies == Bodies::Skip)
    return check(getLazyBitcodeModule(buffer, context, /*ShouldLazyLoadMetadata=*/true),
                 piece.place);
  auto module = check(parseBitcodeFile(buffer, context), piece.place);
  // A build that compiles through bitcode files embeds it at each stage.
  if (GlobalVariable *global = module->getNamedGlobal(embeddedModule)) {
    removeFromUsedLists(*module, [&](Constant *used) { return used == global; });
    global->removeDeadConstantUsers();
    global->eraseFromParent();
  }
  forgetClassTests(*module);
  return module;
}

bool isMerged(const Piece &piece) {
  // LLVM's linker keeps each module's note of its compiler.
  LLVMContext context;
  const auto module = load(piece, context, Bodies::Skip);
  check(module->materializeMetadata(), piece.place);
  const NamedMDNode *compilers = module->getNamedMetadata("llvm.ident");
  return compilers && compilers->getNumOperands() > 1;
}
