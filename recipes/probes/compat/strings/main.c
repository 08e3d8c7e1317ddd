#include <ctype.h>
#include <errno.h>
#include <getopt.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int compare(const void *a, const void *b) { return *(const char *)a - *(const char *)b; }

static void paths(void) {
  char *here = realpath(".", NULL);
  printf("%s in %s; absolute %d\n", basename((char[]){"/usr/lib32/"}),
         dirname((char[]){"/usr/lib32/"}), *here == '/');
  free(here);
}

static void options(void) {
  char *words[] = {"program", "file", "--lev=3", "-level", "4"};
  const struct option known[] = {{"level", required_argument, NULL, 'l'}, {0}};
  int first = getopt_long(5, words, "", known, NULL);
  printf("option %c %s", first, optarg);
  int second = getopt_long_only(5, words, "", known, NULL);
  printf(", %c %s", second, optarg);
  int end = getopt_long(5, words, "", known, NULL);
  printf(", %d, then %s\n", end, words[optind]);
}

int main(void) {
  paths();
  options();
  char text[16] = "", list[] = "a,,b", *rest = list;
  const char *fruit = "Banana";
  char *end = stpncpy(stpcpy(mempcpy(text, "one", 3), "two"), "threefold", 5);
  printf("joined %s, %d long\n", text, (int)(end - text));
  printf("found at %d %d %d %d\n", (int)((char *)memmem(fruit, 6, "na", 2) - fruit),
         (int)((char *)memrchr(fruit, 'n', 6) - fruit), (int)(strcasestr(fruit, "NAN") - fruit),
         (int)(strchrnul(fruit, 'x') - fruit));
  printf("bounded %zu %zu %s\n", strnlen(fruit, 3), strnlen(fruit, 9), strndup(fruit, 3));
  size_t copied = strlcpy(text, fruit, 4), appended = strlcat(text, fruit, 6);
  printf("cut to %s, of %zu and %zu\n", text, copied, appended);
  for (char *field; (field = strsep(&rest, ","));)
    printf("field '%s'\n", field);
  explicit_bzero(text, sizeof text);
  printf("wiped %d; blank %d %d\n", text[2], !!(isblank)('\t'), !!(isblank)('\n'));
  printf("search: %d in none, %s in some\n", !!bsearch("b", NULL, 0, 1, compare),
         (char *)bsearch("b", "abc", 3, 1, compare));

  char message[64];
  int status = strerror_r(ENOENT, message, sizeof message);
  printf("%d %s; %s; unknown has text %d\n", status, message, strerror(EOWNERDEAD),
         strerror(99999) != NULL);
}
