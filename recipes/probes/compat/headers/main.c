#include <endian.h>
#include <inttypes.h>
#include <limits.h>
#include <math.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <xlocale.h>

#if INT64_C(1) << 40 != 0x10000000000 || UINT32_MAX != 0xffffffff
#error the macros of stdint.h must work in the preprocessor
#endif

_Static_assert(_Alignof(max_align_t) >= _Alignof(double), "max_align_t");

// These must be constants.
static const double special[] = {HUGE_VAL, INFINITY, NAN};

int main(void) {
  printf("%" PRId64 " %" PRIuPTR " %" PRIx8 " %lld\n", INT64_MIN, (uintptr_t)7, UINT8_MAX,
         LLONG_MAX);
  printf("big-endian %d\n", BYTE_ORDER == BIG_ENDIAN);
  printf("%d %d %d %d\n", !!isinf(special[0]), fpclassify(special[1]) == FP_INFINITE,
         !!isnan(special[2]), !!signbit(-0.0));
  volatile float_t four = 4;
  printf("%lld %lld %g\n", strtoll("-5000000000", NULL, 10), lldiv(7, 2).quot, sqrtf(four));
}
