#include "numeral.h"

enum { BILLION = 1000000000 };

char *__xtc_write_digits(char *end, uintmax_t value, unsigned base, bool upper) {
  // On o32, 64-bit arithmetic is slow and its division is a library call, so it stops early.
  if (base == 10) {
    for (uintmax_t high; value > UINT32_MAX; value = high) {
      high = value / BILLION;
      uint32_t low = (uint32_t)value - (uint32_t)high * BILLION;
      for (const char *first = end - 9; end != first; low /= 10)
        *--end = (char)('0' + low % 10);
    }
    return write_small_decimal(end, (uint32_t)value);
  }
  const char *digits = upper ? "0123456789ABCDEF" : "0123456789abcdef";
  unsigned bits = base == 16 ? 4 : base == 8 ? 3 : 1;
  for (; value > UINT32_MAX; value >>= bits)
    *--end = digits[value & (base - 1)];
  for (uint32_t rest = (uint32_t)value; rest; rest >>= bits)
    *--end = digits[rest & (base - 1)];
  return end;
}

static uintmax_t mask_of(enum length length) {
  static const uintmax_t masks[] = {
      [LENGTH_HH] = UCHAR_MAX, [LENGTH_H] = USHRT_MAX,   [LENGTH_NONE] = UINT_MAX,
      [LENGTH_L] = ULONG_MAX,  [LENGTH_LL] = ULLONG_MAX, [LENGTH_BIG_L] = ULLONG_MAX,
  };
  return masks[length];
}

void __xtc_format_integer(struct sink *sink, struct spec spec, intmax_t value) {
  uintmax_t mask = mask_of(spec.length), extended = (uintmax_t)value & mask;
  if (is_signed_conversion(spec.conversion) && extended > mask / 2)
    extended |= ~mask;
  unsigned base = base_of(spec.conversion);
  char buffer[MOST_DIGITS], *end = buffer + sizeof buffer;
  struct numeral numeral = numeral_of(&spec, base, extended, end);
  size_t count = end - numeral.digits;

  spec.zero &= spec.precision < 0;
  bool grouped = spec.grouped && base == 10;
  size_t separators = grouped ? __xtc_separators(sink, count) : 0;
  size_t after = __xtc_begin_field(sink, &spec, numeral.prefix, numeral.zeros + count + separators);
  __xtc_repeat(sink, '0', numeral.zeros);
  if (grouped)
    __xtc_put_grouped(sink, numeral.digits, count, count);
  else
    __xtc_put_ascii(sink, numeral.digits, count);
  __xtc_repeat(sink, ' ', after);
}
