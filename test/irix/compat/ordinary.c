/* An ordinary C89 program, in ISO C alone. Each macro brings in what a porter would expect of it.
 */
#include <assert.h>
#include <ctype.h>
#include <errno.h>
#include <limits.h>
#include <locale.h>
#include <math.h>
#include <setjmp.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#if defined(_POSIX_C_SOURCE) || defined(_XOPEN_SOURCE) || defined(_GNU_SOURCE)
#include <fcntl.h>
#include <libgen.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

static void use_posix(const char *name) {
  struct stat status;
  char *line = NULL, *whole = realpath(name, NULL);
  size_t size;
  FILE *file = fdopen(open(name, O_RDONLY), "r");
  assert(getline(&line, &size, file) == 18 && !strncasecmp(line, "INDY", 4));
  assert(!fstat(fileno(file), &status) && status.st_size == ftello(file));
  assert(!setenv("NAME", basename(whole), 1) && !strcmp(getenv("NAME"), name));
}
#else
#define use_posix(name) (void)0
#endif

#if defined(__STDC_VERSION__) && __STDC_VERSION__ >= 202311L
#include <stdint.h>

static void use_c23(void) {
  struct tm date = {.tm_year = 70, .tm_mday = 2};
  char text[SIZE_WIDTH];
  snprintf(text, sizeof text, "%b", (unsigned)timegm(&date));
  assert(!strcmp(strndup(strdup(text), 5), "10101") && INT64_WIDTH == 64);
}
#else
#define use_c23() (void)0
#endif

static jmp_buf finished;

static int by_name(const void *a, const void *b) {
  return strcmp((const char *)a, (const char *)b);
}

static void finish(const char *format, ...) {
  va_list list;
  va_start(list, format);
  vprintf(format, list);
  va_end(list);
  longjmp(finished, 1);
}

int main(int argc, char **argv) {
  static char words[3][8], text[32];
  time_t moment = 86400;
  FILE *file = fopen(argv[argc - 1], "w+");
  setlocale(LC_ALL, "C");
  fprintf(file, "indy octane o2 %d\n", 40 + argc);
  rewind(file);
  errno = 0;
  assert(fscanf(file, "%7s %7s %7s %31s", words[0], words[1], words[2], text) == 4);
  qsort(words, 3, sizeof *words, by_name);
  printf("%s %c %.2f ", words[1], toupper(*words[0]), pow(2, strtod(text, NULL) / 12) + sqrt(argc));
  use_posix(argv[argc - 1]);
  use_c23();
  strftime(text, sizeof text, "%d %b %Y", gmtime(&moment));
  if (!setjmp(finished))
    finish("%s\n", text);
  return fclose(file);
}
