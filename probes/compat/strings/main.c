#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int compare(const void *a, const void *b) { return *(const char *)a - *(const char *)b; }

int main(void) {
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
