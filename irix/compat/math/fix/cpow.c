#include "../complex-parts.h"

XTC_API complex_real cpow(complex_real z, complex_real w) {
  if (w == 0)
    return 1;
  if (z == 0 && RE(w) > 0)
    return 0;
  return cexp(w * clog(z));
}
