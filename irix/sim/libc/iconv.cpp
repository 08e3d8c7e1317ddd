// iconv, between the forms of Unicode and Latin-1. A machine has tables for many more sets.
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "serve.h"

struct Set {
  const char *name;
  int unit; ///< In bytes. It is 0 for UTF-8.
  uint32_t last;
};

static constexpr Set sets[] = {{"ASCII", 1, 0x7f},     {"ISO8859-1", 1, 0xff},
                               {"UCS-2", 2, 0xffff},   {"UTF-16", 2, 0x10ffff},
                               {"UCS-4", 4, 0x10ffff}, {"UTF-8", 0, 0x10ffff}};

static const Set *named(const char *name) {
  for (const Set &set : sets)
    if (strcmp(set.name, name) == 0)
      return &set;
  return nullptr;
}

static bool isSurrogate(uint32_t c) { return c >= 0xd800 && c < 0xe000; }

static uint32_t unitAt(const char *bytes, int size) {
  uint32_t unit = 0;
  while (size--)
    unit = unit << 8 | *bytes++;
  return unit;
}

static int decodeUtf8(const char *bytes, size_t count, uint32_t &c) {
  int length = __builtin_clz(~(uint32_t(*bytes) << 24));
  c = *bytes & 0x7f >> length;
  if (length == 1 || length > 4)
    return -EILSEQ;
  for (int i = 1; i < length; i++) {
    if (size_t(i) == count || (bytes[i] & 0xc0) != 0x80)
      return size_t(i) == count ? -EINVAL : -EILSEQ;
    c = c << 6 | (bytes[i] & 0x3f);
  }
  static constexpr uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
  return c < least[length] ? -EILSEQ : length ?: 1;
}

/// Returns the length of a character, or the negative of an error.
static int decode(const Set &set, const char *bytes, size_t count, uint32_t &c) {
  if (!set.unit)
    return decodeUtf8(bytes, count, c);
  if (count < size_t(set.unit))
    return -EINVAL;
  c = unitAt(bytes, set.unit);
  if (set.unit != 2 || set.last == 0xffff || c >> 10 != 0xd800 >> 10)
    return set.unit;
  if (count < 4 || unitAt(bytes + 2, 2) >> 10 != 0xdc00 >> 10)
    return count < 4 ? -EINVAL : -EILSEQ;
  c = 0x10000 + c % 0x400 * 0x400 + unitAt(bytes + 2, 2) % 0x400;
  return 4;
}

static int encode(const Set &set, uint32_t c, char *bytes) {
  int length = set.unit ?: c < 0x80 ? 1 : c < 0x800 ? 2 : c < 0x10000 ? 3 : 4;
  if (!set.unit && length > 1) {
    for (int i = length; --i; c >>= 6)
      bytes[i] = 0x80 | (c & 0x3f);
    return *bytes = 0xff00 >> length | c, length;
  }
  if (length == 2 && c > 0xffff)
    length = 4, c = (0xd800 + (c - 0x10000) / 0x400) << 16 | (0xdc00 + c % 0x400);
  for (int i = length; i--; c >>= 8)
    bytes[i] = c;
  return length;
}

struct Conversion {
  const Set *to, *from;
};

SERVE(void *, iconv_open, const char *to, const char *from) {
  if (!named(to) || !named(from))
    return fail<void *>(EINVAL);
  auto *conversion = static_cast<Conversion *>(malloc(sizeof(Conversion)));
  return conversion ? &(*conversion = {named(to), named(from)}) : fail<void *>(ENOMEM);
}

SERVE(int, iconv_close, void *conversion) { return free(conversion), 0; }

/// As gnulib reports of IRIX, a character that the new set lacks becomes a null, and is counted.
SERVE(size_t, iconv, void *handle, char **in, size_t *inCount, char **out, size_t *room) {
  auto [to, from] = *static_cast<Conversion *>(handle);
  size_t replaced = 0;
  while (in && *in && *inCount) {
    uint32_t c = 0;
    int taken = decode(*from, *in, *inCount, c);
    if (taken < 0 || c > from->last || isSurrogate(c))
      return fail<size_t>(taken < 0 ? -taken : EILSEQ);
    char bytes[4];
    size_t given = encode(*to, c > to->last ? 0 : c, bytes);
    if (given > *room)
      return fail<size_t>(E2BIG);
    replaced += c > to->last;
    *out = static_cast<char *>(mempcpy(*out, bytes, given));
    *room -= given, *in += taken, *inCount -= taken;
  }
  return replaced;
}
