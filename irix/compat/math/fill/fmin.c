#include "../bits.h"

XTC_API double fmin(double x, double y) {
  return isnan(x) || isgreater(x, y) || (x == y && signbit(y)) ? y : x;
}
