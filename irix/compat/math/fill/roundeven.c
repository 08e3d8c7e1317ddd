#include "../bits.h"

XTC_API double roundeven(double x) {
  if (!may_have_fraction(x))
    return x;
  double away = to_nearest(x);
  return fabs(away - x) == 0.5 && is_odd(away) ? toward_zero(x) : away;
}
