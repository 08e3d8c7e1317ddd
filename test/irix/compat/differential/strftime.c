#include "random.h"

#include <stdio.h>
#include <time.h>
#include <wchar.h>

void strftime_case(void) {
  // Fields out of range, for timegm to carry. Half the dates are near a new year, where weeks turn.
  struct tm tm = {.tm_year = 5 + below(128)};
  tm.tm_mon = below(2) ? 0 : below(48) - 24;
  tm.tm_mday = below(20) - 10;
  tm.tm_hour = below(30);
  tm.tm_sec = below(4000);
  long long time = timegm(&tm);

  char text[256], brief[32];
  wchar_t wide[64];
  strftime(text, sizeof text,
           "%a %A %b %B %c %C %d %D %e %F %g %G %h %H %I %j %m %M %p %r %R %S%t%T %u %U %V %w %W "
           "%x %X %y %Y %% %Ey %Od",
           &tm);
  wcsftime(wide, 64, L"%A %F %T", &tm);
  printf("%lld %s [%ls] %zu\n", time, text, wide, strftime(brief, below(20), "%B %e", &tm));
}
