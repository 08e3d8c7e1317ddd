#include "../bits.h"

XTC_API double fmax(double x, double y) {
  return isnan(x) || isless(x, y) || (x == y && signbit(x)) ? y : x;
}
