#define __USE_MINGW_ANSI_STDIO 1
#include <stdio.h>
#include <string.h>

static __attribute__((noinline)) int large_frame(int fill) {
  volatile char bytes[300000];
  bytes[0] = (char)fill;
  return bytes[0];
}

int main(int argc, char **argv) {
  for (int at = 1; at < argc; at++)
    printf("[%s]\n", argv[at]);
  long long whole;
  long double real;
  if (scanf("%lld %Lf", &whole, &real) == 2)
    printf("%lld %.1Lf %zu\n", (whole << 40) / argc, real * 3, strlen("size"));
  printf("%d\n", large_frame(7));
  return 42;
}
