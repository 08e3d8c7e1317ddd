// SGI's long double, a pair of doubles. glibc's, in n32 and n64, is IEEE quad.
#pragma once

#include <sgidefs.h>

/// Travels in the registers of IRIX's long double. In o32 that is a double, and this is not used.
struct alignas(16) Pair {
  double hi, lo;

  Pair() = default;
  Pair(double hi, double lo) : hi(hi), lo(lo) {}
  /// Sets ERANGE if the value is beyond the range of a double.
  Pair(long double value);
};

long double toHost(Pair value);

constexpr bool hasPairs = _MIPS_SIM != _ABIO32;
