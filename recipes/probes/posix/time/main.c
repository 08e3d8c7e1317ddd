#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

static void dates(void) {
  time_t moment = 1000000000;
  struct tm date;
  char text[64];
  gmtime_r(&moment, &date);
  strftime(text, sizeof text, "%a %Y-%m-%d %H:%M:%S", &date);
  printf("%s, day %d\n", text, date.tm_yday);

  putenv("TZ=EST5"); // SGI's libc writes into the literal.
  tzset();
  localtime_r(&moment, &date);
  printf("%s is %ld s west, hour %d\n", tzname[0], (long)timezone, date.tm_hour);
  date.tm_mday += 30;
  time_t later = mktime(&date);
  printf("%.0f s later is %d/%d\n", difftime(later, moment), date.tm_mday, date.tm_mon + 1);
}

/* Each clock is read between two readings of another, so a slow machine changes nothing. */
static void clocks(void) {
  struct timespec before, after;
  struct timeval between;
  clock_gettime(CLOCK_REALTIME, &before);
  int slept = nanosleep(&(struct timespec){.tv_nsec = 30000000}, NULL);
  gettimeofday(&between, NULL);
  time_t seconds = time(NULL);
  clock_gettime(CLOCK_REALTIME, &after);
  double elapsed = (between.tv_sec - before.tv_sec) + between.tv_usec / 1e6 - before.tv_nsec / 1e9;
  printf("nanosleep %d, long enough %d\n", slept, elapsed >= 0.02);
  printf("in order %d %d\n", between.tv_sec <= after.tv_sec,
         before.tv_sec - 1 <= seconds && seconds <= after.tv_sec);
  printf("ticks per second %ld\n", sysconf(_SC_CLK_TCK));
}

static void limits(void) {
  struct rlimit limit;
  getrlimit(RLIMIT_NOFILE, &limit);
  limit.rlim_cur = 77;
  int result = setrlimit(RLIMIT_NOFILE, &limit);
  printf("setrlimit %d, open files %ld\n", result, sysconf(_SC_OPEN_MAX));
}

int main(void) {
  dates();
  clocks();
  limits();
  return 0;
}
