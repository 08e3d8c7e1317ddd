#pragma once

#include "text.h"

#include <time.h>
#include <xlocale.h>

// strftime or wcsftime, to suit the format. Names come from libc if the locale is null.
size_t __xtc_format_time(void *buffer, size_t size, struct text format, const struct tm *tm,
                         locale_t locale);
