#include "image.h"

#include <string.h>
#include <unistd.h>

enum { PAGE = 4096 };
enum { LOAD = 1, DYNAMIC = 2, UNWINDING_INDEX = 0x6474e550 };
enum { STRINGS = 5, SYMBOLS = 6, SONAME = 14, SYMBOL_COUNT = 0x70000011 };

// IRIX's <elf.h> and glibc's differ, and this file is compiled for both.
struct header {
  char identity[16];
  uint16_t type, machine;
  uint32_t version;
  uintptr_t entry, segments, sections;
  uint32_t flags;
  uint16_t size, segment_size, segment_count;
};

struct segment {
  uint32_t type;
#if __LP64__
  uint32_t flags;
#endif
  uintptr_t offset, address, physical, file_size, memory_size;
};

struct symbol {
  uint32_t name;
#if __LP64__
  uint8_t info, other;
  uint16_t section;
  uintptr_t value, size;
#else
  uintptr_t value, size;
  uint8_t info, other;
  uint16_t section;
#endif
};

/// The kernel refuses to write from an address that the process could not read.
bool is_readable(uintptr_t address) {
  static int ends[2] = {-1, -1};
  char byte;
  if (ends[0] < 0 && pipe(ends) != 0)
    return false;
  return address >= PAGE && write(ends[1], (void *)address, 1) == 1 && read(ends[0], &byte, 1) == 1;
}

static void read_dynamic_section(const uintptr_t *entry, struct image *image) {
  uintptr_t soname = 0;
  for (; entry[0] != 0; entry += 2) {
    const char *place = (const char *)(entry[1] + image->displacement);
    if (entry[0] == STRINGS)
      image->strings = place;
    else if (entry[0] == SYMBOLS)
      image->symbols = place;
    else if (entry[0] == SYMBOL_COUNT)
      image->symbol_count = entry[1];
    else if (entry[0] == SONAME)
      soname = entry[1];
  }
  if (!is_readable((uintptr_t)image->strings) || !is_readable((uintptr_t)image->symbols))
    image->symbol_count = 0;
  else if (soname)
    image->soname = image->strings + soname;
}

static const struct segment *find_segment(const struct header *header, uint32_t type) {
  const char *table = (const char *)header + header->segments;
  for (size_t i = 0; i < header->segment_count; i++) {
    const struct segment *segment = (const struct segment *)(table + i * header->segment_size);
    if (segment->type == type)
      return segment;
  }
  return NULL;
}

bool find_image(uintptr_t address, struct image *image) {
  if (address >= image->start && address < image->end)
    return true;
  uintptr_t page = address & -(uintptr_t)PAGE;
  for (; is_readable(page); page -= PAGE) {
    const struct header *header = (const struct header *)page;
    if (memcmp(header->identity, "\177ELF", 4) != 0 ||
        header->segments + (uintptr_t)header->segment_count * header->segment_size > PAGE)
      continue;
    const struct segment *text = find_segment(header, LOAD), *other;
    if (!text || address >= page + text->memory_size)
      return false;
    memset(image, 0, sizeof *image);
    image->start = page, image->end = page + text->memory_size;
    image->displacement = page - text->address, image->mark = header->sections;
    if ((other = find_segment(header, UNWINDING_INDEX)))
      image->unwinding_index = (const int32_t *)(other->address + image->displacement);
    if ((other = find_segment(header, DYNAMIC)))
      read_dynamic_section((const uintptr_t *)(other->address + image->displacement), image);
    return true;
  }
  return false;
}

bool find_listed_function(const struct image *image, uintptr_t address, struct function *function) {
  // The usual index has version 1, a count, and pairs of 32-bit offsets from its own start.
  const int32_t *index = image->unwinding_index;
  if (!index || index[0] != 0x011b033b)
    return false;
  for (int32_t i = index[2] - 1; i >= 0; i--) {
    uintptr_t start = (uintptr_t)index + (uintptr_t)(intptr_t)index[3 + 2 * i];
    if (start > address)
      continue;
    const uint32_t *entry = (const uint32_t *)((const char *)index + index[4 + 2 * i]);
    *function = (struct function){start, start + entry[3], NULL};
    return address < function->end && function->end <= image->end;
  }
  return false;
}

enum placement find_exported_function(const struct image *image, uintptr_t address,
                                      struct function *function) {
  *function = (struct function){image->start, image->end, NULL};
  uintptr_t size = 0;
  const struct symbol *symbols = (const struct symbol *)image->symbols;
  for (const struct symbol *each = symbols; each < symbols + image->symbol_count; each++) {
    uintptr_t start = each->value + image->displacement;
    if ((each->info & 15) != 2 || each->section == 0)
      continue;
    const char *name = image->strings + each->name;
    if (start > address && start < function->end)
      function->end = start;
    // Of a function's names, the one that programs use has no underscore.
    if (start <= address && (start > function->start || (start == function->start && *name != '_')))
      function->start = start, function->name = name, size = each->size;
  }
  if (function->name && size == 0)
    return AFTER_START;
  return address < function->start + size ? INSIDE : OUTSIDE;
}
