#include "compat.h"
#include "number.h"

#include <errno.h>

static void set_end(void *end, struct text text, size_t length) {
  if (end && text.wide)
    *(wchar_t **)end = (wchar_t *)text.at + length;
  else if (end)
    *(char **)end = (char *)text.at + length;
}

struct integer __xtc_parse_integer(struct text text, void *end, int base) {
  struct source source = string_source(text);
  struct integer integer = {0};
  __xtc_skip_space(&source);
  if (base == 0 || (base >= 2 && base <= 36))
    integer = __xtc_read_integer(&source, base);
  else
    __xtc_set_errno(EINVAL);
  set_end(end, text, source.accepted);
  return integer;
}

union real __xtc_parse_real(struct text text, void *end, enum precision precision, int radix) {
  union real real;
  const char *stop = text.wide ? NULL : __xtc_read_short_real(text.at, &real, precision, radix);
  if (stop) {
    set_end(end, text, stop - text.at);
    return real;
  }
  struct source source = string_source(text);
  __xtc_skip_space(&source);
  real = __xtc_read_real(&source, precision, radix);
  set_end(end, text, source.accepted);
  return real;
}
