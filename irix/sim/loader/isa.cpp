// Makes a program stop at an instruction that its file's ISA lacks. qemu's processor has them all,
// because glibc needs a late one, so each is replaced with a reserved instruction.
#include "isa.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

#include "object.h"
#include "rld.h"

using Section = ElfW(Shdr);

constexpr uint32_t reservedInstruction = 0xec000000;

namespace {

/// A place that the file names, by its address at link time. A size of 0 reaches to the next one.
struct Mark {
  Address address, size;
  bool isData;
};

/// What a file says of its code. Text can hold data too, which must stay as it is, so only each
/// function or label up to its last jump counts. src/check/functions.ts has the same rule.
class Text {
  const char *file;
  size_t fileSize;
  const Object &object;
  int isa;
  Mark *marks = nullptr;
  size_t markCount = 0;

  template <class T> const T *at(size_t offset, size_t count) const {
    bool inside = offset <= fileSize && count <= (fileSize - offset) / sizeof(T);
    return inside && offset % alignof(T) == 0 ? reinterpret_cast<const T *>(file + offset)
                                              : nullptr;
  }

  const ElfW(Ehdr) & header() const { return *at<ElfW(Ehdr)>(0, 1); }
  uint32_t *word(Address address) const {
    return reinterpret_cast<uint32_t *>(address + object.displacement);
  }

  bool markSymbols(const Section *sections);
  void markUnwoundFunctions();
  void restrictSection(const Section &section);
  void replaceBetween(Address start, Address end);

public:
  // A file for MIPS I may use MIPS II, which every machine that runs IRIX 6.5 has.
  Text(const char *file, size_t fileSize, const Object &object)
      : file(file), fileSize(fileSize), object(object), isa((header().e_flags >> 28 ?: 1) + 1) {}
  ~Text() { free(marks); }

  void restrictAll();
};

char *firstReplaced;

bool Text::markSymbols(const Section *sections) {
  for (int i = 0; i < header().e_shnum; i++) {
    size_t count = sections[i].sh_size / sizeof(Symbol);
    const Symbol *symbols = at<Symbol>(sections[i].sh_offset, count);
    if (sections[i].sh_type != SHT_SYMTAB || !symbols)
      continue;
    marks = static_cast<Mark *>(calloc(count + 1, sizeof(Mark)));
    for (const Symbol *symbol = symbols; symbol < symbols + count; symbol++)
      if (int type = ELF32_ST_TYPE(symbol->st_info); type <= STT_FUNC && symbol->st_shndx)
        marks[markCount++] = {symbol->st_value, symbol->st_size, type == STT_OBJECT};
    return true;
  }
  return false;
}

/// Without a symbol table, the unwinding tables still give each compiled function.
void Text::markUnwoundFunctions() {
  const auto *segments = at<ElfW(Phdr)>(header().e_phoff, header().e_phnum);
  for (int i = 0; segments && i < header().e_phnum && !marks; i++) {
    Address base = segments[i].p_vaddr;
    if (segments[i].p_type != PT_GNU_EH_FRAME || *word(base) != 0x011b033b)
      continue;
    const auto *entry = reinterpret_cast<const int32_t *>(word(base + 12));
    size_t count = *word(base + 8);
    marks = static_cast<Mark *>(calloc(count + 1, sizeof(Mark)));
    for (; markCount < count; entry += 2)
      marks[markCount++] = {base + entry[0], *word(base + entry[1] + 12), false};
  }
}

void Text::replaceBetween(Address start, Address end) {
  for (Address address = start; address < end; address += 4) {
    uint32_t *place = word(address);
    if (isaOf(*place) <= isa)
      continue;
    if (!firstReplaced)
      (void)!asprintf(
          &firstReplaced,
          "%s has instructions that its own ISA lacks, such as 0x%08x at 0x%lx (CPU-02)",
          object.path, *place, (unsigned long)address);
    void *page = reinterpret_cast<void *>(Address(place) & -Address(getpagesize()));
    mprotect(page, 1, PROT_READ | PROT_WRITE);
    *place = reservedInstruction;
    mprotect(page, 1, PROT_READ | PROT_EXEC);
  }
}

void Text::restrictSection(const Section &section) {
  Address covered = section.sh_addr, limit = covered + section.sh_size;
  for (const Mark *mark = marks; mark < marks + markCount && mark->address < limit; mark++) {
    if (mark->address < covered)
      continue;
    covered = mark->size ? mark->address + mark->size : mark[1].address ?: limit;
    covered = covered < limit ? covered : limit;
    if (mark->isData || mark->address % 4)
      continue;
    Address end = covered - covered % 4;
    while (end > mark->address && !isJump(*word(end - 4)))
      end -= 4;
    if (end > mark->address)
      replaceBetween(mark->address, end < limit ? end + 4 : limit);
  }
}

void Text::restrictAll() {
  const Section *sections = at<Section>(header().e_shoff, header().e_shnum);
  for (int i = 0; header().e_shoff && sections && i < header().e_shnum; i++) {
    const Section &section = sections[i];
    const uint32_t *words = at<uint32_t>(section.sh_offset, section.sh_size / 4);
    if (section.sh_type != SHT_PROGBITS || !(section.sh_flags & SHF_EXECINSTR) || !words)
      continue;
    // Most files have nothing to replace, and then their symbols are not read.
    const uint32_t *end = words + section.sh_size / 4;
    while (words < end && isaOf(*words) <= isa)
      words++;
    if (words == end)
      continue;

    if (!marks && !markSymbols(sections))
      markUnwoundFunctions();
    qsort(marks, markCount, sizeof(Mark), [](const void *left, const void *right) {
      const Mark &a = *static_cast<const Mark *>(left), &b = *static_cast<const Mark *>(right);
      if (a.address != b.address)
        return a.address < b.address ? -1 : 1;
      return (a.size < b.size) - (a.size > b.size);
    });
    restrictSection(section);
  }
}

} // namespace

void restrictToIsa(const Object &object, int file) {
  size_t size = lseek(file, 0, SEEK_END);
  void *bytes = mmap(nullptr, size, PROT_READ, MAP_PRIVATE, file, 0);
  if (bytes == MAP_FAILED)
    return;
  Text(static_cast<const char *>(bytes), size, object).restrictAll();
  munmap(bytes, size);
}

void explainIllegalInstruction() {
  if (firstReplaced)
    dprintf(STDERR_FILENO, "irix-sim: %s\n", firstReplaced);
}
