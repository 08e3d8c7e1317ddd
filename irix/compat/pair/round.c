#include "number.h"

typedef unsigned __int128 bits;

// The compiler rounds a constant in the same way: to 106 bits, which are then split.
union real __xtc_round_pair(bool negative, uint64_t high, uint64_t low, long long exponent,
                            bool sticky) {
  // At the ends of the range there is no room for a second part.
  long long leading = exponent + 63;
  if (leading < -1021 || leading > 1023)
    return __xtc_round_real(DOUBLE, negative, high, exponent, sticky || low);

  int width = leading < -969 ? (int)leading + 1075 : 106, unit = (int)leading + 1 - width;
  bits all = (bits)high << 64 | low, kept = all >> (128 - width), dropped = all << width;
  kept += __xtc_rounds_up(negative, kept & 1, dropped >> 127, sticky || dropped << 1);

  // The first part is always the nearest double.
  int drop = width - 53;
  bits half = (bits)1 << (drop - 1), first = (kept + half - 1 + (kept >> drop & 1)) >> drop;
  int64_t rest = (int64_t)(kept - (first << drop));
  union real pair = __xtc_round_real(DOUBLE, negative, (uint64_t)first, unit + drop, false);
  if (rest && __builtin_isfinite(pair.as_double))
    pair.part_bits[1] =
        __xtc_round_real(DOUBLE, negative != (rest < 0), rest < 0 ? -rest : rest, unit, false)
            .double_bits;
  return pair;
}
