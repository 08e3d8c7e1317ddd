#include "../pair.h"
#include <fenv.h>

XTC_API long double nearbyintl(long double x) {
  fenv_t saved;
  feholdexcept(&saved);
  x = rintl(x);
  fesetenv(&saved);
  return x;
}
