#include "format.h"

#include <errno.h>

// Reads a width or a precision; false if it is too large.
static bool read_amount(struct text *format, int *amount, int *from) {
  if (text_take(format, '*'))
    *from = __xtc_read_position(format);
  else
    *amount = __xtc_read_count(format);
  return *from != NOWHERE || *amount >= 0;
}

int __xtc_read_spec(struct text *format, struct spec *spec) {
  *spec = (struct spec){.precision = -1, .width_from = NOWHERE, .precision_from = NOWHERE};
  spec->value_from = __xtc_read_position(format);
  while (set_flag(spec, text_peek(*format)))
    text_next(format);
  if (!read_amount(format, &spec->width, &spec->width_from))
    return EOVERFLOW;
  if (text_take(format, '.') && !read_amount(format, &spec->precision, &spec->precision_from))
    return EOVERFLOW;
  spec->length = __xtc_read_length(format);

  if (!text_peek(*format) || spec->value_from > MAX_POSITION || spec->width_from > MAX_POSITION ||
      spec->precision_from > MAX_POSITION)
    return EINVAL;
  spec->conversion = text_next(format);
  if (spec->conversion == 'C' || spec->conversion == 'S') {
    spec->conversion = to_lower(spec->conversion);
    spec->length = LENGTH_L;
  }
  return 0;
}
