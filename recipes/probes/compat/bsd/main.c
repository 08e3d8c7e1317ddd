#include <err.h>
#include <errno.h>
#include <grp.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

extern int _xpg5_vsnprintf(char *, size_t, const char *, va_list);

static void complain(int which, const char *format, ...) {
  va_list list;
  va_start(list, format);
  char text[4];
  if (which == 0)
    printf("%d %s\n", _xpg5_vsnprintf(text, sizeof text, format, list), text);
  if (which == 1 || which == 2)
    (which == 1 ? vwarn : vwarnx)(format, list);
  if (which == 3 || which == 4)
    (which == 3 ? verr : verrx)(0, format, list);
  va_end(list);
}

// Each of the functions that end a program ends a child, whose messages go to stdout.
static void in_child(int which) {
  fflush(stdout);
  if (fork() == 0) {
    errno = ENOENT;
    if (which == 5)
      err(0, "five");
    if (which == 6)
      errx(0, "six");
    if (which == 7)
      warnx("seven");
    complain(which, "number %d", which);
    _exit(0);
  }
}

int main(void) {
  complain(0, "%zu", (size_t)123456);
  printf("bits %d %d\n", ffsl(8), ffsll(1LL << 40));
  printf("own group exists %d\n", !killpg(getpgrp(), 0));
  printf("joined %s\n", strncat((char[8]){"a"}, "bcd", 2));
  printf("load %d\n", getloadavg(&(double){0}, 1));
  printf("advice %d\n", posix_madvise(NULL, 0, 99) == EINVAL);
  gid_t groups[4];
  printf("groups %d\n", getgrouplist("no such user", 7, groups, &(int){4}) == 1 && groups[0] == 7);
  for (int which = 1; which <= 7; which++) {
    int ends[2];
    char line[200] = "";
    pipe(ends);
    dup2(ends[1], STDERR_FILENO);
    close(ends[1]);
    errno = EPERM;
    if (which == 1)
      warn("itself");
    in_child(which);
    dup2(STDOUT_FILENO, STDERR_FILENO);
    FILE *messages = fdopen(ends[0], "r");
    while (fgets(line, sizeof line, messages))
      fputs(strchr(line, ' ') + 1, stdout);
    wait(NULL);
    fclose(messages);
  }
  clearenv();
  printf("cleared %d\n", !getenv("PATH") && !setenv("A", "b", 1) && environ[0] && !environ[1]);
  return 0;
}
