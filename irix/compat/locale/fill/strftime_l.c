#include "compat.h"
#include "format-time.h"

#include <time.h>

XTC_API size_t strftime_l(char *buffer, size_t size, const char *format, const struct tm *tm,
                          locale_t locale) {

  return __xtc_format_time(buffer, size, narrow_text(format), tm, locale);
}
