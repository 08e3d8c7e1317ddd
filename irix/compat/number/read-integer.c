#include "compat.h"
#include "number.h"

#include <errno.h>

struct integer __xtc_read_integer(struct source *source, int base) {
  struct integer integer = {.negative = __xtc_take_sign(source)};
  source->accepted = 0;
  if ((base == 0 || base == 16) && __xtc_take(source, '0')) {
    source->accepted = source->consumed;
    if (__xtc_take(source, 'x'))
      base = 16;
    else if (base == 0)
      base = 8;
  } else if (base == 0) {
    base = 10;
  }

  for (int digit; (digit = digit_value(__xtc_peek(source))) < base;) {
    advance(source);
    source->accepted = source->consumed;
    uintmax_t *value = &integer.magnitude;
    if (__builtin_mul_overflow(*value, (uintmax_t)base, value) ||
        __builtin_add_overflow(*value, (uintmax_t)digit, value)) {
      integer.overflow = true;
      *value = UINTMAX_MAX;
    }
  }
  return integer;
}

intmax_t __xtc_clamp_signed(struct integer integer, intmax_t max) {
  if (integer.magnitude > (uintmax_t)max + integer.negative) {
    __xtc_set_errno(ERANGE);
    return integer.negative ? -max - 1 : max;
  }
  return (intmax_t)(integer.negative ? -integer.magnitude : integer.magnitude);
}

uintmax_t __xtc_clamp_unsigned(struct integer integer, uintmax_t max) {
  if (integer.overflow || integer.magnitude > max) {
    __xtc_set_errno(ERANGE);
    return max;
  }
  return (integer.negative ? -integer.magnitude : integer.magnitude) & max;
}
