// The functions of C99 that are older ones by another name.
#include "../pair.h"

XTC_API long double nanl(const char *tag) { return nan(tag); }
XTC_API long double nexttowardl(long double x, long double y) { return nextafterl(x, y); }
XTC_API long double scalbnl(long double x, int n) { return ldexpl(x, n); }

XTC_API long double scalblnl(long double x, long n) {
  return ldexpl(x, n > 3000 ? 3000 : n < -3000 ? -3000 : (int)n);
}
