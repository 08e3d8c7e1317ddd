// IRIX's strftime predates C99: it has no %F or %z, and its %C is date(1)'s format. Numbers and
// the "C" and UTF-8 locales are done here, and the words of other locales left to libc.
#include "format-time.h"
#include "regions.h"
#include "sink.h"

#include <stdint.h>
#include <string.h>

size_t libc_strftime(char *, size_t, const char *, const struct tm *) __asm__("strftime");

struct job {
  struct sink sink;
  const struct tm *tm;
  locale_t locale;
};

static void expand(struct job *job, struct text format);

static void put(struct job *job, const char *string, size_t limit) {
  __xtc_put_string(&job->sink, narrow_text(string), limit);
}

static void put_number(struct job *job, long long value, int width, char padding) {
  char digits[24], *end = digits + sizeof digits, *first = end;
  for (long long rest = value < 0 ? -value : value; rest || first == end; rest /= 10)
    *--first = (char)('0' + rest % 10);
  while (end - first < width - (value < 0))
    *--first = padding;
  if (value < 0)
    *--first = '-';
  __xtc_put_ascii(&job->sink, first, end - first);
}

static int floor_modulo(long long value, int by) { return (int)((value % by + by) % by); }

static int days_in(long long year) {
  return 365 + (year % 4 == 0 && (year % 100 != 0 || year % 400 == 0));
}

// An ISO 8601 week belongs to the year that holds its Thursday.
static int iso_week(const struct tm *tm, long long *year) {
  int thursday = tm->tm_yday - (tm->tm_wday + 6) % 7 + 3;
  if (thursday < 0)
    thursday += days_in(--*year);
  else if (thursday >= days_in(*year))
    thursday -= days_in((*year)++);
  return thursday / 7 + 1;
}

static bool convert_number(struct job *job, int c) {
  const struct tm *tm = job->tm;
  long long year = tm->tm_year + 1900LL, iso_year = year;
  int week = iso_week(tm, &iso_year), hour12 = (tm->tm_hour + 11) % 12 + 1;
  const struct {
    char conversion, width, padding;
    long long value;
  } numbers[] = {
      {'C', 2, '0', (year - floor_modulo(year, 100)) / 100},
      {'d', 2, '0', tm->tm_mday},
      {'e', 2, ' ', tm->tm_mday},
      {'g', 2, '0', floor_modulo(iso_year, 100)},
      {'G', 1, '0', iso_year},
      {'H', 2, '0', tm->tm_hour},
      {'I', 2, '0', hour12},
      {'j', 3, '0', tm->tm_yday + 1},
      {'k', 2, ' ', tm->tm_hour},
      {'l', 2, ' ', hour12},
      {'m', 2, '0', tm->tm_mon + 1},
      {'M', 2, '0', tm->tm_min},
      {'S', 2, '0', tm->tm_sec},
      {'u', 1, '0', (tm->tm_wday + 6) % 7 + 1},
      {'U', 2, '0', (tm->tm_yday + 7 - tm->tm_wday) / 7},
      {'V', 2, '0', week},
      {'w', 1, '0', tm->tm_wday},
      {'W', 2, '0', (tm->tm_yday + 7 - (tm->tm_wday + 6) % 7) / 7},
      {'y', 2, '0', floor_modulo(year, 100)},
      {'Y', 1, '0', year},
  };
  for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
    if (numbers[i].conversion == c) {
      put_number(job, numbers[i].value, numbers[i].width, numbers[i].padding);
      return true;
    }
  }
  return false;
}

static bool convert_shorthand(struct job *job, int c) {
  static const char shorthands[][22] = {
      "c%a %b %e %T %Y", "D%m/%d/%y", "F%Y-%m-%d", "h%b", "n\n", "r%I:%M:%S %p",
      "R%H:%M",          "T%H:%M:%S", "t\t",       "x%D", "X%T",
  };
  for (size_t i = 0; i < sizeof shorthands / sizeof *shorthands; i++) {
    if (shorthands[i][0] == c) {
      expand(job, narrow_text(shorthands[i] + 1));
      return true;
    }
  }
  return false;
}

// How many minutes daylight saving time is ahead of UTC on that date.
static long summer_offset(struct tm local) {
  time_t time = mktime(&local);
  struct tm utc;
  if (time == -1 || local.tm_isdst <= 0 || !gmtime_r(&time, &utc))
    return 60 - timezone / 60;
  int days = (local.tm_wday - utc.tm_wday + 8) % 7 - 1;
  return (days * 24 + local.tm_hour - utc.tm_hour) * 60 + local.tm_min - utc.tm_min;
}

// struct tm has no zone of its own on IRIX, so these describe the current one.
static void convert_zone(struct job *job, int c) {
  if (job->tm->tm_isdst < 0)
    return;
  tzset();
  if (c == 'Z') {
    put(job, tzname[job->tm->tm_isdst > 0], SIZE_MAX);
    return;
  }
  long offset = job->tm->tm_isdst ? summer_offset(*job->tm) : -timezone / 60;
  long minutes = offset < 0 ? -offset : offset;
  put(job, offset < 0 ? "-" : "+", 1);
  put_number(job, minutes / 60 * 100 + minutes % 60, 4, '0');
}

static bool convert_other(struct job *job, int c) {
  static const char days[][10] = {"Sunday",   "Monday", "Tuesday", "Wednesday",
                                  "Thursday", "Friday", "Saturday"};
  static const char months[][10] = {"January",   "February", "March",    "April",
                                    "May",       "June",     "July",     "August",
                                    "September", "October",  "November", "December"};
  struct tm tm = *job->tm;
  if (c == 'a' || c == 'A')
    put(job, (unsigned)tm.tm_wday < 7 ? days[tm.tm_wday] : "?", c == 'a' ? 3 : SIZE_MAX);
  else if (c == 'b' || c == 'B')
    put(job, (unsigned)tm.tm_mon < 12 ? months[tm.tm_mon] : "?", c == 'b' ? 3 : SIZE_MAX);
  else if (c == 'p')
    put(job, tm.tm_hour < 12 ? "AM" : "PM", 2);
  else if (c == 's')
    put_number(job, mktime(&tm), 1, '0');
  else if (c == 'z' || c == 'Z')
    convert_zone(job, c);
  else if (c == '%')
    put(job, "%", 1);
  else
    return false;
  return true;
}

static bool convert_in_libc(struct job *job, int modifier, int c) {
  if (job->locale || c > 0x7f || !(modifier || strchr("aAbBchprxX", c)))
    return false;
  char plain[] = {'%', (char)c, 0}, modified[] = {'%', (char)modifier, (char)c, 0}, words[256];
  words[libc_strftime(words, sizeof words, modifier ? modified : plain, job->tm)] = 0;
  put(job, words, SIZE_MAX);
  return true;
}

// The item of nl_langinfo that a conversion stands for, or 0.
static nl_item item_of(const struct tm *tm, int c) {
  if ((c == 'a' || c == 'A') && (unsigned)tm->tm_wday < 7)
    return (c == 'a' ? ABDAY_1 : DAY_1) + tm->tm_wday;
  if ((c == 'b' || c == 'B') && (unsigned)tm->tm_mon < 12)
    return (c == 'b' ? ABMON_1 : MON_1) + tm->tm_mon;
  if (c == 'p')
    return tm->tm_hour < 12 ? AM_STR : PM_STR;
  return c == 'c' ? D_T_FMT : c == 'x' ? D_FMT : c == 'X' ? T_FMT : 0;
}

static bool convert_in_region(struct job *job, int c) {
  const char *field = __xtc_date_field(region_of(job->locale, LC_TIME), item_of(job->tm, c));
  if (!field)
    return false;
  char words[256];
  words[__xtc_format_time(words, sizeof words, narrow_text(field), job->tm, job->locale)] = 0;
  put(job, words, SIZE_MAX);
  return true;
}

static void expand(struct job *job, struct text format) {
  for (__xtc_put_literal(&job->sink, &format); text_take(&format, '%');
       __xtc_put_literal(&job->sink, &format)) {
    struct text after_percent = format;
    int modifier = text_take(&format, 'E') ? 'E' : text_take(&format, 'O') ? 'O' : 0;
    int c = text_next(&format);
    if (!c || !(convert_in_libc(job, modifier, c) || convert_in_region(job, c) ||
                convert_other(job, c) || convert_shorthand(job, c) || convert_number(job, c))) {
      put(job, "%", 1);
      format = after_percent;
    }
  }
}

size_t __xtc_format_time(void *buffer, size_t size, struct text format, const struct tm *tm,
                         locale_t locale) {
  struct job job = {{.buffer = buffer, .capacity = size, .wide = format.wide}, tm, locale};
  expand(&job, format);
  __xtc_repeat(&job.sink, 0, 1);
  return job.sink.failed || job.sink.total > size ? 0 : job.sink.used - 1;
}
