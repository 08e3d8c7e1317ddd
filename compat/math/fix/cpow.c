#include "../complex-parts.h"

XTC_API double complex cpow(double complex z, double complex w) {
  if (w == 0)
    return 1;
  if (z == 0 && RE(w) > 0)
    return 0;
  return cexp(w * clog(z));
}
