// Reading numbers: scanf and the strto functions.
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

static void integers(const char *input, const char *format) {
  int a = -1, b = -1, count = sscanf(input, format, &a, &b);
  printf("\"%s\" \"%s\": %d %d %d\n", input, format, count, a, b);
}

static void real(const char *input) {
  double scanned = -1;
  char rest[32] = "", *end;
  int count = sscanf(input, "%lf%s", &scanned, rest);
  errno = 0;
  double value = strtod(input, &end);
  printf("\"%s\": scanf %d %g \"%s\", strtod %g \"%s\" %d\n", input, count, scanned, rest, value,
         end, errno);
}

static void whole(const char *input, int base) {
  char *end = "unset";
  errno = 0;
  long long value = strtoll(input, &end, base);
  printf("strtoll \"%s\" %d: %lld \"%s\" %d\n", input, base, value, end, errno);
}

int main(void) {
  integers("1 2", "%d %d");
  integers("1 2", "%d %zd");
  integers("1 2", "%jd %d");
  integers("1 2", "%hhd %d");
  integers("1 2", "%2$d %1$d");
  integers("0x1f 017", "%i %i");
  integers("12345", "%2d%n");
  integers("1,2", "%d ,%d");
  integers("5% 6", "%d%% %d");
  integers("1 2", "%*d %d");
  integers("", "%d");
  integers("  ", "%d");
  integers("x", "%d");
  integers("-", "%d");
  integers("1", "%d %d");
  const char *reals[] = {"1.5e3x", ".5", "-.", "0x1p4", "inf", "nan", "1e999", "1e-999"};
  for (unsigned i = 0; i < sizeof reals / sizeof *reals; i++)
    real(reals[i]);
  whole(" -0x1fz", 0);
  whole("0x", 16);
  whole("z", 36);
  whole("x", 10);
  whole("99999999999999999999", 10);
  char word[8], set[8];
  printf("%d ", sscanf("abcd]ef g", "%3s%[]d-f]", word, set));
  printf("%s %s\n", word, set);
}
