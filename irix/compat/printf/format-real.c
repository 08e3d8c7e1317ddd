// %a, %e, %f and %g. No arithmetic touches the value, so subnormals survive an FPU that flushes.
#include "current-locale.h"
#include "decimal.h"
#include "format.h"
#include "number.h"

#include <string.h>

// What all four styles come to: digits with a point among them, and perhaps an exponent.
struct layout {
  char prefix[4];
  const char *digits; // read as if zeros lay on both sides
  int count;
  int point; // how many of the digits precede the point
  unsigned fraction_length;
  char suffix[8];
  int prefix_length, suffix_length;
};

static void put_digits(struct sink *sink, const struct layout *layout, long long from,
                       long long to) {
  if (from < 0) {
    __xtc_repeat(sink, '0', (to < 0 ? to : 0) - from);
    from = 0;
  }
  long long stop = to < layout->count ? to : layout->count;
  if (from < stop) {
    __xtc_put_ascii(sink, layout->digits + from, stop - from);
    from = stop;
  }
  if (from < to)
    __xtc_repeat(sink, '0', to - from);
}

// Writes the next `count` digits, which are zeros past the end.
INLINE char *write_run(char *to, const char **digit, const char *end, int count) {
  char *const stop = to + count;
  for (const char *last = end - *digit < count ? end : *digit + count; *digit != last;)
    *to++ = *(*digit)++;
  while (to != stop)
    *to++ = '0';
  return to;
}

// The common case: no groups, and room in a buffer of bytes.
INLINE bool put_plainly(struct sink *sink, const struct spec *spec, const struct layout *layout) {
  if (spec->width > 999 || spec->grouped || layout->fraction_length > 999)
    return false;
  int point = layout->point, fraction = (int)layout->fraction_length;
  int whole = point > 0 ? point : 1, has_point = fraction || spec->alternate;
  int length = layout->prefix_length + whole + has_point + fraction + layout->suffix_length;
  int padding = spec->width - length;
  if (sink->wide || (size_t)(padding > 0 ? spec->width : length) > sink->capacity - sink->used)
    return false;

  char *const start = sink->buffer + sink->used, *to = start;
  if (padding > 0 && !spec->left && !spec->zero)
    to = fill(to, ' ', padding), padding = 0;
  for (const char *each = layout->prefix; *each;)
    *to++ = *each++;
  if (padding > 0 && !spec->left)
    to = fill(to, '0', padding), padding = 0;
  const char *digit = layout->digits, *const end = digit + layout->count;
  if (point > 0)
    to = write_run(to, &digit, end, point);
  else
    *to++ = '0';
  if (has_point) {
    *to++ = (char)__xtc_radix();
    int zeros = point >= 0 ? 0 : -point < fraction ? -point : fraction;
    to = write_run(fill(to, '0', zeros), &digit, end, fraction - zeros);
  }
  for (const char *each = layout->suffix; *each;)
    *to++ = *each++;
  to = fill(to, ' ', padding);
  sink->used += to - start;
  sink->total += to - start;
  return true;
}

static void put_layout(struct sink *sink, const struct spec *spec, const struct layout *layout) {
  int whole = layout->point > 0 ? layout->point : 1;
  bool has_point = layout->fraction_length || spec->alternate;
  bool grouped = spec->grouped && whole > 1;
  size_t length = whole + (grouped ? __xtc_separators(sink, whole) : 0) + has_point +
                  layout->fraction_length + layout->suffix_length;

  size_t after = __xtc_begin_field(sink, spec, layout->prefix, length);
  if (grouped)
    __xtc_put_grouped(sink, layout->digits, layout->count, whole);
  else
    put_digits(sink, layout, layout->point - whole, layout->point);
  if (has_point)
    __xtc_repeat(sink, __xtc_radix(), 1);
  put_digits(sink, layout, layout->point, layout->point + (long long)layout->fraction_length);
  __xtc_put_ascii(sink, layout->suffix, layout->suffix_length);
  __xtc_repeat(sink, ' ', after);
}

static void set_exponent(struct layout *layout, char letter, int exponent, int least_digits) {
  unsigned rest = exponent < 0 ? -exponent : exponent, tens = rest * 6554 >> 16;
  char *to = layout->suffix;
  *to++ = letter;
  *to++ = exponent < 0 ? '-' : '+';
  // These products divide by 10 and by 100.
  unsigned hundreds = rest * 5243 >> 19;
  if (hundreds > 9)
    *to++ = '1';
  if (hundreds)
    *to++ = (char)('0' + (hundreds > 9 ? hundreds - 10 : hundreds));
  if (tens || least_digits > 1)
    *to++ = (char)('0' + tens - 10 * hundreds);
  *to++ = (char)('0' + rest - 10 * tens);
  *to = 0;
  layout->suffix_length = (int)(to - layout->suffix);
}

// Inlined, its set-up would burden the decimal styles.
__attribute__((noinline)) static void format_hex(struct sink *sink, const struct spec *spec,
                                                 struct layout *layout, bool negative,
                                                 struct big *significand, int exponent) {
  // The first digit is 1, or 0 in a subnormal number.
  int top = significand->count - 1;
  int leading = top < 0 ? 0 : exponent + 32 * top + 31 - __builtin_clz(significand->limbs[top]);
  if (leading < -1022)
    leading = -1022;
  bool upper = is_upper(spec->conversion);
  set_exponent(layout, upper ? 'P' : 'p', leading, 1);
  strcat(layout->prefix, upper ? "0X" : "0x");
  layout->prefix_length += 2;

  int places = (leading - exponent + 3) / 4;
  if (spec->precision >= 0 && spec->precision < places)
    places = spec->precision;
  bool sticky = __xtc_big_scale(significand, 2, exponent - leading + 4 * places + 1);
  bool half = __xtc_big_divide(significand, 2);
  bool odd = significand->count && significand->limbs[0] % 2;
  __xtc_big_add(significand, __xtc_rounds_up(negative, odd, half, sticky));

  char digits[1 + places];
  for (int i = places; i >= 0; i--)
    digits[i] =
        (upper ? "0123456789ABCDEF" : "0123456789abcdef")[__xtc_big_divide(significand, 16)];
  layout->digits = digits;
  layout->point = 1;
  for (layout->count = 1 + places; layout->count > 1 && digits[layout->count - 1] == '0';)
    layout->count--;
  layout->fraction_length = spec->precision < 0 ? layout->count - 1 : spec->precision;
  put_layout(sink, spec, layout);
}

static void format_decimal(struct sink *sink, const struct spec *spec, struct layout *layout,
                           bool negative, struct big *significand, int exponent) {
  int style = to_lower(spec->conversion);
  int precision = spec->precision < 0 ? 6 : spec->precision;
  if (style == 'g' && precision)
    precision--; // as for %e: the digits after the first

  struct decimal decimal;
  // No number has as many digits as the storage, so a greater precision only adds zeros.
  int places = precision < (int)sizeof decimal.storage ? precision : (int)sizeof decimal.storage;
  int wanted = places + (style != 'f');
  bool is_extreme = (exponent < -72 || exponent > -21) && style != 'f';
  if (!significand->count)
    decimal.digits = decimal.storage, decimal.count = 0, decimal.point = 1;
  else if (!is_extreme || !__xtc_estimate_decimal(&decimal, significand, exponent, wanted))
    __xtc_expand_decimal(&decimal, significand, exponent, wanted, style == 'f');
  int keep = places + (style == 'f' ? decimal.point : 1);
  if (keep < decimal.count && decimal.count)
    __xtc_round_decimal(&decimal, keep, negative);
  if (style == 'g')
    trim_decimal(&decimal);

  int power = decimal.point - 1;
  bool scientific = style == 'e' || (style == 'g' && (power < -4 || power > precision));
  if (scientific)
    set_exponent(layout, is_upper(spec->conversion) ? 'E' : 'e', power, 2);
  layout->digits = decimal.digits;
  layout->count = decimal.count;
  layout->point = scientific ? 1 : decimal.point;
  layout->fraction_length = precision;
  if (style == 'g' && spec->alternate)
    layout->fraction_length += 1 - layout->point;
  else if (style == 'g')
    layout->fraction_length = decimal.count > layout->point ? decimal.count - layout->point : 0;
  if (!put_plainly(sink, spec, layout))
    put_layout(sink, spec, layout);
}

// The magnitude of a finite double other than 0, as an odd integer times 2^exponent.
static int64_t odd_part(uint64_t bits, int *exponent) {
  int biased = bits >> 52 & 0x7ff;
  uint64_t significand = (bits & ((1ULL << 52) - 1)) | (uint64_t)(biased != 0) << 52;
  int zeros = __builtin_ctzll(significand);
  *exponent = (biased ? biased : 1) - 1075 + zeros;
  return significand >> zeros;
}

// Stores the exact magnitude as significand * 2^result.
static int to_binary(union real real, struct big *significand) {
  int exponent, low_exponent;
  int biased = real.part_bits[0] >> 52 & 0x7ff;
  if (biased && !(HAS_PAIRS && real.part_bits[1] << 1)) {
    significand->count = 2;
    significand->limbs[0] = (uint32_t)real.part_bits[0];
    significand->limbs[1] = (real.part_bits[0] >> 32 & 0xfffff) | 0x100000;
    return biased - 1075;
  }
  significand->count = 0;
  if (!(real.part_bits[0] << 1))
    return 0;
  __xtc_big_add(significand, odd_part(real.part_bits[0], &exponent));
  // Bytes that are no valid pair must not make the sum negative.
  if (!HAS_PAIRS || !(real.part_bits[1] << 1) || real.part_bits[1] << 1 >= real.part_bits[0] << 1)
    return exponent;
  int64_t low = odd_part(real.part_bits[1], &low_exponent);
  if (low_exponent > exponent)
    return exponent;
  __xtc_big_scale(significand, 2, exponent - low_exponent);
  __xtc_big_add(significand, (real.part_bits[0] ^ real.part_bits[1]) >> 63 ? -low : low);
  return low_exponent;
}

void __xtc_format_real(struct sink *sink, struct spec *spec, long double value) {
  union real real = {.as_long_double = value};
  uint64_t bits = real.part_bits[0];
  bool negative = bits >> 63;

  if ((bits >> 52 & 0x7ff) == 0x7ff) {
    const char *word = is_upper(spec->conversion) ? "INFNAN" : "infnan";
    spec->zero = false;
    size_t after = __xtc_begin_field(sink, spec, sign_of(spec, negative), 3);
    __xtc_put_ascii(sink, bits << 12 ? word + 3 : word, 3);
    __xtc_repeat(sink, ' ', after);
    return;
  }

  struct layout layout;
  layout.prefix[0] = *sign_of(spec, negative);
  layout.prefix[1] = layout.suffix[0] = 0;
  layout.prefix_length = layout.prefix[0] != 0, layout.suffix_length = 0;
  struct big significand;
  int exponent = to_binary(real, &significand);
  if (to_lower(spec->conversion) == 'a')
    format_hex(sink, spec, &layout, negative, &significand, exponent);
  else
    format_decimal(sink, spec, &layout, negative, &significand, exponent);
}
