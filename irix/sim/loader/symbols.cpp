// Symbol lookup, through each file's own hash table so that a bad table fails here too.
#include <stdlib.h>
#include <string.h>

#include "object.h"
#include "rld.h"
#include "trace/trace.h"

static Elf32_Word elfHash(const char *name) {
  Elf32_Word hash = 0;
  for (; *name; name++) {
    hash = hash * 16 + static_cast<unsigned char>(*name);
    hash = (hash ^ (hash >> 28 << 4)) & 0x0fffffff;
  }
  return hash;
}

Address addressOf(const Object &object, const Symbol &symbol) {
  return symbol.st_value + (symbol.st_shndx == SHN_ABS ? 0 : object.displacement);
}

static Definition findInSystem(const SystemLibrary &library, const char *name) {
  auto compare = [](const void *key, const void *item) {
    return strcmp(static_cast<const char *>(key), static_cast<const Served *>(item)->name);
  };
  auto *served =
      static_cast<Served *>(bsearch(name, library.symbols, library.count, sizeof(Served), compare));
  return served ? Definition{true, false, Address(*served->address), true} : Definition{};
}

static bool isExported(const Symbol &symbol) {
  int visibility = ELF32_ST_VISIBILITY(symbol.st_other);
  return symbol.st_shndx != SHN_UNDEF && ELF32_ST_BIND(symbol.st_info) != STB_LOCAL &&
         visibility != STV_HIDDEN && visibility != STV_INTERNAL;
}

const Symbol *findSymbol(const Object &object, const char *name) {
  Elf32_Word count = object.hash[0], hash = elfHash(name);
  const Elf32_Word *buckets = object.hash + 2, *chains = buckets + count;
  // Without RHF_NOTPOT, rld masks where it should divide (RLD-17).
  Elf32_Word bucket = object.bucketsNotPowerOfTwo ? hash % count : hash & (count - 1);
  for (Elf32_Word index = buckets[bucket]; index != STN_UNDEF; index = chains[index]) {
    const Symbol &symbol = object.symbols[index];
    if (isExported(symbol) && strcmp(object.strings + symbol.st_name, name) == 0)
      return &symbol;
  }
  return nullptr;
}

Definition findIn(const Object &object, const char *name) {
  if (object.system)
    return findInSystem(*object.system, name);
  const Symbol *symbol = findSymbol(object, name);
  if (!symbol)
    return {};
  return {true, ELF32_ST_BIND(symbol->st_info) == STB_WEAK, addressOf(object, *symbol)};
}

Definition resolve(const char *name) {
  // Unlike glibc's loader, rld looks past a weak definition for a strong one.
  Definition firstWeak{};
  for (Object *object = executable; object; object = object->next) {
    if (!object->global && !object->marked)
      continue;
    Definition definition = findIn(*object, name);
    if (definition.found && !definition.weak)
      return definition;
    if (!firstWeak.found)
      firstWeak = definition;
  }
  return firstWeak;
}

Address boundAddress(const char *name, const Definition &definition) {
  return definition.system ? traced(name, definition.address) : definition.address;
}

void *findGlobal(const char *name) { return reinterpret_cast<void *>(resolve(name).address); }
