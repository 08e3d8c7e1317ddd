#include <errno.h>
#include <sched.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static void environment(void) {
  setenv("XTC_PROBE", "first", 0);
  setenv("XTC_PROBE", "second", 0);
  printf("%s", getenv("XTC_PROBE"));
  setenv("XTC_PROBE", "third", 1);
  printf(" %s", getenv("XTC_PROBE"));
  unsetenv("XTC_PROBE");
  printf(" gone %d\n", !getenv("XTC_PROBE"));
  char name[] = "probeXXXXXX";
  printf("folder made and removed %d\n", mkdtemp(name) && rmdir(name) == 0);
}

static void memory(void) {
  void *first = aligned_alloc(256, 256), *second;
  int status = posix_memalign(&second, 4096, 10);
  printf("aligned %d %d %d\n", status, (int)((uintptr_t)first % 256),
         (int)((uintptr_t)second % 4096));
  free(first);
  free(second);
  void *volatile huge = reallocarray(NULL, SIZE_MAX / 2, 4);
  printf("overflow refused %d\n", !huge && errno == ENOMEM);
  char *page = mmap(NULL, 4096, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANON, -1, 0);
  page[1] = 5;
  printf("anonymous page %d %d\n", page[0], page[1]);

  // Early releases have no source of entropy, and must say so.
  uint64_t random[2] = {0, 0};
  printf("entropy %d\n",
         getentropy(random, sizeof random) ? errno == ENOSYS : random[0] != random[1]);
}

static void clocks(void) {
  struct timespec before, after, step, now;
  clock_gettime(CLOCK_MONOTONIC, &before);
  nanosleep(&(struct timespec){0, 50000000}, NULL);
  clock_gettime(CLOCK_MONOTONIC, &after);
  clock_getres(CLOCK_MONOTONIC, &step);
  printf("steady clock advances %d, has a step %d; yield %d\n",
         after.tv_sec > before.tv_sec || after.tv_nsec > before.tv_nsec, step.tv_nsec > 0,
         sched_yield());
  printf("timespec_get %d\n",
         timespec_get(&now, TIME_UTC) == TIME_UTC && time(NULL) - now.tv_sec < 60);

  struct tm day = {.tm_year = 96, .tm_mon = 1, .tm_mday = 30};
  long seconds = timegm(&day);
  char text[32];
  strftime(text, sizeof text, "%F %G-%V", &day);
  printf("%ld is %s\n", seconds, text);
}

static void never(void) { puts("atexit ran"); }
static void first_registered(void) { write(STDOUT_FILENO, "quick 2\n", 8); }
static void last_registered(void) { write(STDOUT_FILENO, "quick 1\n", 8); }

int main(void) {
  environment();
  memory();
  clocks();
  atexit(never);
  fflush(stdout);
  if (fork() == 0)
    _Exit(3);
  int status;
  wait(&status);
  printf("child left with %d\n", WEXITSTATUS(status));
  fflush(stdout);
  at_quick_exit(first_registered);
  at_quick_exit(last_registered);
  quick_exit(9);
}
