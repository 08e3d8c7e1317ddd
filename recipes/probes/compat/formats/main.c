#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define WITH_LIST(last, call)                                                                      \
  va_list list;                                                                                    \
  va_start(list, last);                                                                            \
  int result = call;                                                                               \
  va_end(list);                                                                                    \
  return result

static char text[64], *made;

static int to_stdout(const char *f, ...) { WITH_LIST(f, vprintf(f, list)); }
static int to_stream(const char *f, ...) { WITH_LIST(f, vfprintf(stdout, f, list)); }
static int to_text(const char *f, ...) { WITH_LIST(f, vsprintf(text, f, list)); }
static int to_nowhere(const char *f, ...) { WITH_LIST(f, vsnprintf(NULL, 0, f, list)); }
static int to_heap(const char *f, ...) { WITH_LIST(f, vasprintf(&made, f, list)); }
static int to_descriptor(const char *f, ...) { WITH_LIST(f, vdprintf(STDOUT_FILENO, f, list)); }
static int from_stdin(const char *f, ...) { WITH_LIST(f, vscanf(f, list)); }
static int from_stream(const char *f, ...) { WITH_LIST(f, vfscanf(stdin, f, list)); }
static int from_text(const char *f, ...) { WITH_LIST(f, vsscanf(text, f, list)); }

static void print(void) {
  printf("%zu %td %jd %hhd %s\n", (size_t)1, (ptrdiff_t)-2, INTMAX_MIN, 0x1ff, "still in step");
  fprintf(stdout, "%a %F %ls %.2Lf\n", 0.75, 1.5, L"wide", 2.25L);
  int needed = snprintf(text, 4, "%d", 123456);
  printf("cut to %s of %d; measured %d\n", text, needed, to_nowhere("%zu", (size_t)1000));
  sprintf(text, "%zx", (size_t)255);
  asprintf(&made, "%s and %zu", text, (size_t)3);
  to_stdout("%s, %zu\n", made, (size_t)4);
  free(made);
  to_heap("%jd", (intmax_t)5);
  to_stream("%s, %zu\n", made, (size_t)6);
  fflush(stdout);
  dprintf(STDOUT_FILENO, "descriptor %zu", (size_t)7);
  to_descriptor(" %zu\n", (size_t)8);
}

static void scan(void) {
  size_t size = 0, room = 0;
  signed char small = 0;
  double real = 0;
  char word[8], *line = NULL;
  int count = scanf("%zu", &size);
  count += fscanf(stdin, "%la", &real);
  count += from_stdin("%7s", word);
  count += from_stream("%hhd ", &small);
  printf("%d read: %zu %g %s %d\n", count, size, real, word, small);
  to_text("%zu inf", (size_t)9);
  count = sscanf(text, "%zu", &size) + from_text("%*d %lf", &real);
  printf("%d read: %zu %g\n", count, size, real);
  long length = getline(&line, &room, stdin);
  printf("%ld: %s", length, line);
  length = getdelim(&line, &room, ';', stdin);
  printf("%ld: %s\n", length, line);

  FILE *file = tmpfile();
  fputs("0123456789", file);
  fseeko(file, -3, SEEK_END);
  printf("at %lld\n", (long long)ftello(file));
}

int main(void) {
  print();
  scan();
}
