#include "decimal.h"
#include "format.h"
#include "number.h"

static void trim(struct decimal *decimal) {
  while (decimal->count && decimal->digits[decimal->count - 1] == '0')
    decimal->count--;
  if (!decimal->count)
    decimal->point = 1;
}

// Writes a number below 10000. These products divide without a wait for the high word.
static inline void write_four(char *to, uint32_t group) {
  uint32_t hundreds = group * 5243 >> 19, pairs[] = {hundreds, group - 100 * hundreds};
  for (int i = 0; i < 2; i++) {
    uint32_t tens = pairs[i] * 103 >> 10;
    to[2 * i] = (char)('0' + tens);
    to[2 * i + 1] = (char)('0' + pairs[i] - 10 * tens);
  }
}

// Writes the digits of a whole number backwards from `end`, and returns the first. It uses the
// limbs up. By halves of a limb, no division is wider than 32 bits.
static char *write_whole(char *end, uint32_t *low, uint32_t *high) {
  for (; high > low + 1; high -= !high[-1]) {
    uint32_t rest = 0;
    for (uint32_t *limb = high; limb-- != low;) {
      uint32_t upper = rest << 16 | *limb >> 16, lower = upper % 10000 << 16 | (*limb & 0xffff);
      *limb = upper / 10000 << 16 | lower / 10000;
      rest = lower % 10000;
    }
    write_four(end -= 4, rest);
  }
  return write_small_decimal(end, high > low ? *low : 0);
}

// How many limbs the fraction takes.
static int places_for(int exponent) { return exponent < 0 ? (31 - exponent) / 32 : 0; }

void __xtc_expand_decimal(struct decimal *decimal, struct big *significand, int exponent,
                          int wanted, bool after_point) {
  // The point is put between two limbs.
  int places = places_for(exponent);
  if (places)
    __xtc_big_multiply_add(significand, 1u << (exponent + 32 * places), 0);
  else
    __xtc_big_scale(significand, 2, exponent);

  char *const point = decimal->storage + WHOLE_DIGITS;
  uint32_t *low = significand->limbs, *high = low + places;
  char *first = write_whole(point, high, low + significand->count), *next = point;
  for (uint32_t *limb = low + significand->count; limb < high; limb++)
    *limb = 0;

  // Each multiplication carries four digits over the point.
  for (;;) {
    while (low != high && !*low)
      low++;
    if (low == high)
      break;
    if (next - (after_point ? point : first) > wanted) {
      *next++ = '1';
      break;
    }
    uint32_t carry = 0;
    for (uint32_t *limb = low; limb != high; limb++) {
      uint64_t product = (uint64_t)*limb * 10000 + carry;
      *limb = (uint32_t)product;
      carry = product >> 32;
    }
    write_four(next, carry);
    for (next += 4; first != next && *first == '0';)
      first++;
  }
  decimal->digits = first;
  decimal->count = (int)(next - first);
  decimal->point = (int)(point - first);
  trim(decimal);
}

bool __xtc_estimate_decimal(struct decimal *decimal, const struct big *significand, int exponent,
                            int wanted) {
  bool is_double = significand->count == 2 && significand->limbs[1] >> 20 == 1;
  if (!is_double || wanted > 18)
    return false;
  // 1233 / 2^12 is the logarithm of 2, so at most two digits remain before the point.
  int tens = (exponent + 52) * 1233 >> 12;
  struct big scaled;
  scaled.limbs[0] = significand->limbs[0], scaled.limbs[1] = significand->limbs[1];
  int twos = exponent - tens + __xtc_big_estimate(&scaled, -tens);
  __xtc_expand_decimal(decimal, &scaled, twos, wanted, false);
  decimal->point += tens;

  // The error must not carry out of the fraction that the digits leave. It grows tenfold with each
  // digit, of which there are at most four more than were wanted.
  const uint32_t *end = scaled.limbs + places_for(twos);
  if (wanted < 14 && end[-1] + 1 > 1)
    return true;
  uint64_t rest = (uint64_t)end[-1] << 32 | end[-2];
  int doubtful_bits = (wanted + 4) * 10 / 3 + 1 - (94 - 64);
  return rest && ~rest >> (doubtful_bits > 0 ? doubtful_bits : 0);
}

void __xtc_round_decimal(struct decimal *decimal, int keep, bool negative) {
  if (keep >= decimal->count || !decimal->count)
    return;
  char *digits = decimal->digits;
  int first_dropped = keep < 0 ? 0 : digits[keep] - '0';
  bool odd = keep > 0 && digits[keep - 1] % 2;
  bool sticky = first_dropped % 5 || keep + 1 < decimal->count;
  int count = keep < 0 ? 0 : keep;

  if (__xtc_rounds_up(negative, odd, first_dropped >= 5, sticky)) {
    while (count && digits[count - 1] == '9')
      count--;
    if (count) {
      digits[count - 1]++;
    } else {
      digits[count++] = '1';
      decimal->point += 1 - (keep < 0 ? keep : 0);
    }
  }
  decimal->count = count;
  trim(decimal);
}
