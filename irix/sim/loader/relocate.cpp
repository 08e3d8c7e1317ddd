// Fills an object's GOT and applies R_MIPS_REL32 as rld does: symbol by symbol, never by walking
// the table. Most of the rules for a linker follow from that.
#include <string.h>

#include "object.h"

/// An entry of .rel.dyn. n64 has three types in r_info, and the first is in the lowest byte.
struct Relocation {
  Address offset, info;

  size_t symbol() const { return info >> (sizeof info == 8 ? 32 : 8); }
  int type() const { return info & 0xff; }
};

/// Where rld believes a symbol's entries begin. The search assumes a sorted table (RLD-30), and
/// takes entry 0 for the null entry (RLD-27). rld skips it only when it meets a later one first.
static long firstEntry(const Relocation *table, long count, size_t symbol) {
  for (long low = 0, high = count - 1; low <= high;) {
    long middle = (low + high) / 2;
    if (table[middle].symbol() < symbol) {
      low = middle + 1;
    } else if (table[middle].symbol() > symbol) {
      high = middle - 1;
    } else {
      while (middle > 1 && table[middle - 1].symbol() == symbol)
        middle--;
      return middle ?: 1;
    }
  }
  return count;
}

struct Table {
  const Relocation *entries;
  long count;
  Address displacement;

  /// Adds to each word how far its symbol is from st_value, so the word must hold st_value
  /// already (RLD-29). A word in a read-only segment faults (RLD-31).
  void adjust(size_t symbol, Address distance) const {
    if (distance == 0)
      return;
    for (long i = firstEntry(entries, count, symbol); i < count && entries[i].symbol() == symbol;
         i++) {
      if (entries[i].type() != R_MIPS_REL32)
        continue;
      auto *place = reinterpret_cast<char *>(entries[i].offset + displacement);
      Address word;
      memcpy(&word, place, sizeof word);
      word += distance;
      memcpy(place, &word, sizeof word);
    }
  }
};

static bool isPrivate(const Symbol &symbol) {
  return ELF32_ST_BIND(symbol.st_info) == STB_LOCAL ||
         ELF32_ST_VISIBILITY(symbol.st_other) == STV_HIDDEN ||
         ELF32_ST_VISIBILITY(symbol.st_other) == STV_INTERNAL;
}

static Definition bind(const Object &object, const Symbol &symbol) {
  bool defined = symbol.st_shndx != SHN_UNDEF;
  Definition own{defined, false, defined ? addressOf(object, symbol) : 0};
  if (defined && (object.symbolic || isPrivate(symbol) ||
                  ELF32_ST_VISIBILITY(symbol.st_other) == STV_PROTECTED))
    return own;
  Definition found = resolve(object.strings + symbol.st_name);
  found.address = boundAddress(object.strings + symbol.st_name, found);
  return found.found ? found : own;
}

static bool mayStayUnresolved(const Symbol &symbol) {
  constexpr int optional = 4; // STO_MIPS_OPTIONAL
  return ELF32_ST_BIND(symbol.st_info) == STB_WEAK || symbol.st_other & optional;
}

static void reportUnresolved(const Object &object, const char *name) {
  report(insideDlopen ? "Fatal Error" : "Error", "unresolvable symbol in %s: %s", object.path,
         name);
}

/// libc's heap starts at the program's _end (RLD-24).
static bool bindSystemImports(const Object &object) {
  if (strcmp(object.soname, "libc.so.1") != 0 || resolve("_end").found)
    return true;
  reportUnresolved(object, "_end");
  return false;
}

bool relocate(Object &object) {
  object.relocated = true;
  if (object.system)
    return bindSystemImports(object);

  Address *got = object.at<Address>(DT_PLTGOT);
  size_t localSlots = object.tag(DT_MIPS_LOCAL_GOTNO);
  if (object.displacement)
    for (size_t slot = 1; slot < localSlots; slot++)
      got[slot] += object.displacement;

  Table table{object.at<Relocation>(DT_REL), long(object.tag(DT_RELSZ) / sizeof(Relocation)),
              object.displacement};
  // Symbol 0 is never visited (RLD-28), nor is a global symbol that has no GOT slot.
  for (size_t index = 1; index < object.firstGotSymbol; index++)
    if (const Symbol &symbol = object.symbols[index]; isPrivate(symbol))
      table.adjust(index, addressOf(object, symbol) - symbol.st_value);

  bool complete = true;
  for (size_t index = object.firstGotSymbol; index < object.symbolCount; index++) {
    const Symbol &symbol = object.symbols[index];
    Definition definition = bind(object, symbol);
    if (!definition.found && !mayStayUnresolved(symbol)) {
      reportUnresolved(object, object.strings + symbol.st_name);
      complete = false;
    }
    got[localSlots + index - object.firstGotSymbol] = definition.address;
    table.adjust(index, definition.address - symbol.st_value);
  }
  return complete;
}
