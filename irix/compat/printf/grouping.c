// The flag ', which puts the locale's separator between groups of digits.
#include "current-locale.h"
#include "format.h"
#include "regions.h"

struct lconv *libc_localeconv(void) __asm__("localeconv");

// `sizes` has those of the groups from the right, and the last one repeats.
static bool starts_group(const char *sizes, size_t digits_left) {
  for (; *sizes > 0 && *sizes < 127 && digits_left > (size_t)*sizes; sizes += sizes[1] != 0)
    digits_left -= *sizes;
  return *sizes > 0 && *sizes < 127 && digits_left == (size_t)*sizes;
}

void __xtc_put_grouped(struct sink *sink, const char *digits, size_t count, size_t length) {
  locale_t locale = __xtc_conventions(LC_NUMERIC);
  int region = region_of(locale, LC_NUMERIC);
  const char *separator =
      locale ? __xtc_number_field(region, THOUSANDS) : libc_localeconv()->thousands_sep;
  const char *sizes = locale ? __xtc_number_field(region, GROUPING) : libc_localeconv()->grouping;
  for (size_t i = 0; i < length; i++) {
    if (i > 0 && separator && starts_group(sizes, length - i))
      __xtc_put_string(sink, (struct text){separator, false}, SIZE_MAX);
    __xtc_repeat(sink, i < count ? digits[i] : '0', 1);
  }
}

size_t __xtc_separators(const struct sink *sink, size_t length) {
  struct sink counter = {.wide = sink->wide};
  __xtc_put_grouped(&counter, "", 0, length);
  return counter.total - length;
}
