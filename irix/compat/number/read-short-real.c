// The constants that programs commonly read, without the cost of a source.
#include "number.h"

enum { MOST_DIGITS = 18, MOST_EXACT_POWER = 22 };

// Both operands are exact, so the FPU rounds once, and in the current mode.
static double scale_exactly(uint64_t digits, int exponent, bool negative) {
  static const double powers[] = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                  1e8,  1e9,  1e10, 1e11, 1e12, 1e13, 1e14, 1e15,
                                  1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};
  double value = (int32_t)(digits >> 26) * 0x1p26 + (int32_t)(digits & ((1 << 26) - 1));
  if (negative)
    value = -value;
  return exponent < 0 ? value / powers[-exponent] : value * powers[exponent];
}

// Adds the exponent at `text`, if there is one, and returns its end; null if it is very large.
static const char *add_exponent(const char *text, int *exponent) {
  if (to_lower(*text) != 'e')
    return text;
  const char *at = text + 1 + (text[1] == '-' || text[1] == '+');
  if (!is_digit(*at))
    return text;
  int value = 0;
  for (; is_digit(*at); at++)
    if ((value = value * 10 + *at - '0') > 9999)
      return NULL;
  *exponent += text[1] == '-' ? -value : value;
  return at;
}

const char *__xtc_read_short_real(const char *text, union real *real, enum precision precision,
                                  int radix) {
  bool negative = *text == '-', has_point = false;
  text += negative || *text == '+';
  // In o32, a 64-bit product for each digit would cost more than all the rest.
  uint32_t high = 0, low = 0, low_scale = 1;
  int count = 0, exponent = 0;
  for (;; text++) {
    if (is_digit(*text)) {
      if (count < MOST_DIGITS / 2)
        high = high * 10 + (*text - '0');
      else
        low = low * 10 + (*text - '0'), low_scale *= 10;
      exponent -= has_point;
      if ((count += high != 0) > MOST_DIGITS || exponent < -9999)
        return NULL;
    } else if ((unsigned char)*text == radix && !has_point) {
      has_point = true;
    } else {
      break;
    }
  }
  uint64_t digits = (uint64_t)high * low_scale + low;
  // A zero may be the start of a hexadecimal constant.
  if (!digits || !(text = add_exponent(text, &exponent)))
    return NULL;

  if (precision == DOUBLE && !(digits >> 53) && exponent >= -MOST_EXACT_POWER &&
      exponent <= MOST_EXACT_POWER)
    *real = (union real){.as_double = scale_exactly(digits, exponent, negative)};
  else
    *real = __xtc_round_digits(digits, count, exponent, precision, negative);
  return text;
}
