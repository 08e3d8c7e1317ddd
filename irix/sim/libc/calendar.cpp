// Dates and time zones.
#include <alloca.h>
#include <stdlib.h>
#include <string.h>

#include "multibyte.h"
#include "translate.h"

#define EACH_MEMBER(COPY)                                                                          \
  COPY(tm_sec), COPY(tm_min), COPY(tm_hour), COPY(tm_mday), COPY(tm_mon), COPY(tm_year),           \
      COPY(tm_wday), COPY(tm_yday), COPY(tm_isdst)

static irix_time_t secondsWest, summerSecondsWest;
SERVE_ADDRESS(altzone, &summerSecondsWest)

SERVE_ADDRESS(timezone, &secondsWest)
SERVE_ADDRESS(daylight, &daylight)
SERVE_ADDRESS(tzname, tzname)

SERVE(void, tzset) {
  // SGI's o32 libc cuts the value up in place, and so needs it to be writable.
  if (volatile char *zone = getenv("TZ"))
    *zone = *zone;
  int error = errno;
  tzset();
  secondsWest = timezone;
  summerSecondsWest = timezone - (daylight ? 3600 : 0);
  errno = error; // From looking for a zone file.
}

static tm hostDate(const irix_tm &irix) {
  tm host{};
  EACH_MEMBER(TO_HOST);
  return host;
}

static irix_tm *store(const tm &host, irix_tm &irix) {
  EACH_MEMBER(TO_IRIX);
  return &irix;
}

SERVE(irix_tm *, gmtime_r, const irix_time_t *when, irix_tm *date) {
  time_t seconds = *when;
  tm host;
  gmtime_r(&seconds, &host);
  errno = 0;
  return store(host, *date);
}

SERVE(irix_tm *, localtime_r, const irix_time_t *when, irix_tm *date) {
  serve_tzset();
  time_t seconds = *when;
  tm host;
  return store(*localtime_r(&seconds, &host), *date);
}

static irix_tm sharedDate;
static char sharedText[26];

SERVE(irix_tm *, gmtime, const irix_time_t *when) { return serve_gmtime_r(when, &sharedDate); }
SERVE(irix_tm *, localtime, const irix_time_t *when) {
  return serve_localtime_r(when, &sharedDate);
}

SERVE(irix_time_t, mktime, irix_tm *date) {
  serve_tzset();
  tm host = hostDate(*date);
  time_t seconds = mktime(&host);
  if (seconds != irix_time_t(seconds))
    return fail(EOVERFLOW);
  store(host, *date);
  return seconds;
}

SERVE(char *, asctime_r, const irix_tm *date, char *text) {
  tm host = hostDate(*date);
  return asctime_r(&host, text);
}

SERVE(char *, ctime_r, const irix_time_t *when, char *text) {
  irix_tm date;
  return serve_asctime_r(serve_localtime_r(when, &date), text);
}

SERVE(char *, asctime, const irix_tm *date) { return serve_asctime_r(date, sharedText); }
SERVE(char *, ctime, const irix_time_t *when) { return serve_ctime_r(when, sharedText); }

static constexpr char dateAndTime[] = "%a %b %d %H:%M:%S %Y";

/// SGI's strftime prints a conversion that it does not know, such as C99's %F, as it stands.
static void translateFormat(char *to, const char *from) {
  while (*from) {
    if (*from++ != '%') {
      *to++ = from[-1];
      continue;
    }
    const char *letter = from + (*from == 'E' || *from == 'O');
    if (!*letter || !strchr("aAbBcCdDehHIjmMnprRStTuUVwWxXyYZ%", *letter)) {
      to = stpcpy(to, "%%");
      continue;
    }
    const char conversion[] = {'%', *letter, '\0'};
    to = stpcpy(to, *letter == 'c' ? dateAndTime : conversion);
    from = letter + 1;
  }
  *to = '\0';
}

SERVE(size_t, strftime, char *text, size_t room, const char *format, const irix_tm *date) {
  serve_tzset();
  tm host = hostDate(*date);
  char *known = static_cast<char *>(alloca(strlen(format) * sizeof dateAndTime + 1));
  translateFormat(known, format);
  return strftime(text, room, known, &host);
}

SERVE(size_t, wcsftime, wchar_t *wide, size_t room, const char *format, const irix_tm *date) {
  char *text = static_cast<char *>(alloca(room));
  if (serve_strftime(text, room, format, date) == 0)
    return 0;
  return widen(wide, const_cast<const char **>(&text), room);
}

SERVE(char *, strptime, const char *text, const char *format, irix_tm *date) {
  tm host = hostDate(*date);
  char *end = strptime(text, format, &host);
  store(host, *date);
  return end;
}

SERVE_ADDRESS(getdate_err, &getdate_err)
SERVE(irix_tm *, getdate, const char *text) {
  tm *host = getdate(text);
  return host ? store(*host, sharedDate) : nullptr;
}
