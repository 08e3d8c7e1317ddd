#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <wchar.h>

int main(void) {
  char *rest;
  double hex = strtod("0x1.8p1 rest", &rest);
  printf("%g%s %g %g %Lg\n", hex, rest, atof("-inf"), strtof("nan", NULL), strtold("0.5", NULL));
  printf("%g %g %Lg\n", wcstod(L"0x10", NULL), wcstof(L"1.5", NULL), wcstold(L"1e3", NULL));
  errno = 0;
  double huge = strtod("1e999", NULL);
  printf("%g, out of range %d\n", huge, errno == ERANGE);

  printf("%jd %ju\n", strtoimax("-9223372036854775808", NULL, 10),
         strtoumax("0xffffffffffffffff", NULL, 0));
  printf("%jd %ju %lld %llu\n", wcstoimax(L"-4294967296", NULL, 10), wcstoumax(L"z", NULL, 36),
         wcstoll(L"-010", NULL, 0), wcstoull(L"100000000", NULL, 16));
  imaxdiv_t parts = imaxdiv(-10000000001, 2);
  printf("%jd %jd %jd\n", parts.quot, parts.rem, imaxabs(-5000000000));
}
