#include "format.h"

char *__xtc_write_digits(char *end, uintmax_t value, unsigned base, bool upper) {
  const char *digits = upper ? "0123456789ABCDEF" : "0123456789abcdef";
  // On o32 a 64-bit division is a library call, so stop using it early.
  for (; value > UINT32_MAX; value /= base)
    *--end = digits[value % base];
  for (uint32_t rest = (uint32_t)value; rest; rest /= base)
    *--end = digits[rest % base];
  return end;
}

static uintmax_t mask_of(enum length length) {
  static const uintmax_t masks[] = {
      [LENGTH_HH] = UCHAR_MAX, [LENGTH_H] = USHRT_MAX,   [LENGTH_NONE] = UINT_MAX,
      [LENGTH_L] = ULONG_MAX,  [LENGTH_LL] = ULLONG_MAX, [LENGTH_BIG_L] = ULLONG_MAX,
  };
  return masks[length];
}

static unsigned base_of(int conversion) {
  switch (conversion) {
  case 'b':
  case 'B':
    return 2;
  case 'o':
    return 8;
  case 'p':
  case 'x':
  case 'X':
    return 16;
  default:
    return 10;
  }
}

void __xtc_format_integer(struct sink *sink, struct spec spec, intmax_t value) {
  int c = spec.conversion;
  uintmax_t mask = mask_of(spec.length), magnitude = (uintmax_t)value & mask;
  unsigned base = base_of(c);

  const char *prefix = "";
  if (c == 'd' || c == 'i') {
    bool negative = magnitude > mask / 2;
    prefix = sign_of(&spec, negative);
    if (negative)
      magnitude = -magnitude & mask;
  } else if (c == 'p' || (base == 16 && spec.alternate && magnitude)) {
    prefix = c == 'X' ? "0X" : "0x";
  } else if (base == 2 && spec.alternate && magnitude) {
    prefix = c == 'B' ? "0B" : "0b";
  }

  char buffer[64], *end = buffer + sizeof buffer;
  char *digits = __xtc_write_digits(end, magnitude, base, c == 'X');
  size_t count = end - digits;
  size_t least = spec.precision < 0 ? 1 : spec.precision;
  size_t zeros = least > count ? least - count : c == 'o' && spec.alternate;

  spec.zero &= spec.precision < 0;
  bool grouped = spec.grouped && base == 10;
  size_t separators = grouped ? __xtc_separators(sink, count) : 0;
  size_t after = __xtc_begin_field(sink, &spec, prefix, zeros + count + separators);
  __xtc_repeat(sink, '0', zeros);
  if (grouped)
    __xtc_put_grouped(sink, digits, count, count);
  else
    __xtc_put_ascii(sink, digits, count);
  __xtc_repeat(sink, ' ', after);
}
