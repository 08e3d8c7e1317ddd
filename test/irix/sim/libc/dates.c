// Dates and time zones.
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static void show(const char *format, const struct tm *date) {
  char text[100] = "";
  int length = strftime(text, sizeof text, format, date);
  printf("%s [%s] %d\n", format, text, length);
}

int main(void) {
  putenv("TZ=EST5EDT");
  time_t summer = 804556800 + 5 * 86400 + 9 * 3600 + 65;
  struct tm date = *localtime(&summer);
  printf("%s %s %d %d %s", tzname[0], tzname[1], (int)timezone, daylight, asctime(&date));
  // Not %V, for which SGI counts the weeks in a way of its own.
  for (const char *letter = "aAbBcCdDeFgGhHIjklmMpPrRsSTuUwWxXyYzZ%"; *letter; letter++)
    show((char[]){'%', *letter, 0}, &date);
  show("%Ey %Od %-d %10d", &date);
  char small[4];
  printf("no room: %d\n", (int)strftime(small, sizeof small, "%Y", &date));
  date.tm_mday += 200;
  date.tm_isdst = -1;
  printf("%d ", (int)mktime(&date));
  printf("%d %s", date.tm_isdst, asctime(&date));
  date.tm_year = 150;
  printf("2050: %d\n", (int)mktime(&date));
}
