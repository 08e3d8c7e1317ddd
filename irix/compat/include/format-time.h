#pragma once

#include "text.h"

#include <time.h>

// strftime or wcsftime, to suit the format. Names come from libc unless c_locale is set.
size_t __xtc_format_time(void *buffer, size_t size, struct text format, const struct tm *tm,
                         bool c_locale);
