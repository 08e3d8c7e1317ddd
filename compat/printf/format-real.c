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
  long long fraction_length;
  char suffix[8];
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

static void put_layout(struct sink *sink, const struct spec *spec, const struct layout *layout) {
  int whole = layout->point > 0 ? layout->point : 1;
  bool has_point = layout->fraction_length || spec->alternate;
  size_t suffix = strlen(layout->suffix);
  size_t length = whole + has_point + layout->fraction_length + suffix;

  size_t after = __xtc_begin_field(sink, spec, layout->prefix, length);
  put_digits(sink, layout, layout->point - whole, layout->point);
  if (has_point)
    __xtc_repeat(sink, __xtc_radix(), 1);
  put_digits(sink, layout, layout->point, layout->point + layout->fraction_length);
  __xtc_put_ascii(sink, layout->suffix, suffix);
  __xtc_repeat(sink, ' ', after);
}

static void set_exponent(struct layout *layout, char letter, int exponent, int least_digits) {
  char digits[] = "0000", *end = digits + 4;
  char *first = __xtc_write_digits(end, exponent < 0 ? -exponent : exponent, 10, false);
  layout->suffix[0] = letter;
  layout->suffix[1] = exponent < 0 ? '-' : '+';
  strcpy(layout->suffix + 2, end - first < least_digits ? end - least_digits : first);
}

static void format_hex(struct sink *sink, const struct spec *spec, struct layout *layout,
                       bool negative, uint64_t significand, int exponent) {
  bool upper = is_upper(spec->conversion);
  set_exponent(layout, upper ? 'P' : 'p', significand ? exponent + 52 : 0, 1);
  strcat(layout->prefix, upper ? "0X" : "0x");

  if (spec->precision >= 0 && spec->precision < 13) {
    uint64_t unit = 1ULL << (52 - 4 * spec->precision), half = unit / 2;
    if (__xtc_rounds_up(negative, significand & unit, significand & half, significand % half))
      significand += unit;
    significand &= -unit;
  }

  char digits[] = "00000000000000";
  __xtc_write_digits(digits + 14, significand, 16, upper);
  layout->digits = digits;
  layout->point = 1;
  for (layout->count = 14; layout->count > 1 && digits[layout->count - 1] == '0';)
    layout->count--;
  layout->fraction_length = spec->precision < 0 ? layout->count - 1 : spec->precision;
  put_layout(sink, spec, layout);
}

static void format_decimal(struct sink *sink, const struct spec *spec, struct layout *layout,
                           bool negative, uint64_t significand, int exponent) {
  int style = to_lower(spec->conversion);
  long long precision = spec->precision < 0 ? 6 : spec->precision;
  if (style == 'g' && precision)
    precision--; // as for %e: the digits after the first

  struct decimal decimal;
  __xtc_expand_decimal(&decimal, significand, exponent);
  __xtc_round_decimal(&decimal, precision + (style == 'f' ? decimal.point : 1), negative);

  int power = decimal.point - 1;
  bool scientific = style == 'e' || (style == 'g' && (power < -4 || power > precision));
  if (scientific)
    set_exponent(layout, is_upper(spec->conversion) ? 'E' : 'e', power, 2);
  layout->digits = decimal.digits;
  layout->count = decimal.count;
  layout->point = scientific ? 1 : decimal.point;
  layout->fraction_length = precision;
  if (style == 'g') {
    long long shown = spec->alternate ? precision + 1 : decimal.count;
    layout->fraction_length = shown > layout->point ? shown - layout->point : 0;
  }
  put_layout(sink, spec, layout);
}

void __xtc_format_real(struct sink *sink, struct spec spec, double value) {
  uint64_t bits = (union real){.as_double = value}.double_bits;
  bool negative = bits >> 63;
  int biased = bits >> 52 & 0x7ff;
  uint64_t fraction = bits & ((1ULL << 52) - 1);

  if (biased == 0x7ff) {
    const char *word = is_upper(spec.conversion) ? "INFNAN" : "infnan";
    spec.zero = false;
    size_t after = __xtc_begin_field(sink, &spec, sign_of(&spec, negative), 3);
    __xtc_put_ascii(sink, fraction ? word + 3 : word, 3);
    __xtc_repeat(sink, ' ', after);
    return;
  }

  struct layout layout = {.prefix = {*sign_of(&spec, negative)}};
  uint64_t significand = biased ? fraction | 1ULL << 52 : fraction;
  int exponent = (biased ? biased : 1) - 1075;
  if (to_lower(spec.conversion) == 'a')
    format_hex(sink, &spec, &layout, negative, significand, exponent);
  else
    format_decimal(sink, &spec, &layout, negative, significand, exponent);
}
