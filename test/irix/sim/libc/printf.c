// SGI's printf: C89's formats with ll, and its own way with everything else.
#include <stdio.h>
#include <wchar.h>

#define SHOW(...) (printf("%-42s [", #__VA_ARGS__), printf("] %d\n", printf(__VA_ARGS__)))

int main(void) {
  double infinity = __builtin_inf();
  volatile double zero = 0;
  SHOW("%zu %d", 1, 2);
  SHOW("%td %jd %d", 1, 2, 3);
  SHOW("%hhd %hd %hu", 300, 70000, -1);
  SHOW("%a %A %F", 1.0, 1.0, 1.0);
  SHOW("%5z|%-5y|%05k|");
  SHOW("%5%|%%");
  SHOW("ends in %");
  SHOW("%lld %llx", -1LL << 40, 1ULL << 63);
  SHOW("%2$s %1$s", "a", "b");
  SHOW("%1$*2$d|%1$-*2$d|", 7, 4);
  SHOW("%*d|%.*d|%.*d", -4, 1, 3, 2, -1, 3);
  SHOW("%+d % d %+u", 1, 2, 3);
  SHOW("%#x %#o %#x %#o %#X", 0, 0, 255, 8, 255);
  SHOW("%.0d|%#.0o|%5.0x|", 0, 0, 0);
  SHOW("%08.3d|%-08d|%#08x", 5, 5, 5);
  SHOW("%'d", 1234567);
  SHOW("%p %p %8p", (void *)0, (void *)0xabc, (void *)1);
  SHOW("%s|%.3s|%8s", (char *)0, (char *)0, (char *)0);
  SHOW("%05s|%-3c|%03c", "ab", 'c', 'd');
  SHOW("%S %C %.2S", L"wide", L'c', L"wide");
  SHOW("%ls|%lc", L"wide", L'c');
  SHOW("%f %e %g", infinity, -infinity, infinity);
  SHOW("%E %G %08f %+f", infinity, infinity, infinity, infinity);
  SHOW("%f %g %e", -0.0, -0.0, -0.0);
  SHOW("%f %E", zero / zero, zero / zero);
  SHOW("%.2f %.0f", -0.001, -0.4);
  SHOW("%.0f %.0f %.0f %.1f", 0.5, 1.5, 2.5, 0.25);
  SHOW("%.25f %.20e", 0.1, 0.1);
  SHOW("%.17g %.20g %#.20g", 0.1, 0.1, 0.1);
  SHOW("%f %.0f", 1e23, 18446744073709551616.0);
  SHOW("%g %g %g %#g", 1e-5, 100000.0, 1e6, 1.0);
  SHOW("%e %.0e %#.0e", 1e100, 15.0, 15.0);
  SHOW("%g %g", 4.9406564584124654e-324, 1.7976931348623157e308);
  SHOW("%010.2f|%-+10.2f|% f", -1.5, 1.5, 1.5);
  int count;
  printf("abc%n", &count);
  printf(" %d\n", count);
  printf("%d\n", puts("puts"));
  printf("%d\n", fputs("fputs ", stdout));
}
