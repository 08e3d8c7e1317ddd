#include "decimal.h"
#include "format.h"
#include "number.h"

#define TEN_PAIRS(t) t "0" t "1" t "2" t "3" t "4" t "5" t "6" t "7" t "8" t "9"
#define FIFTY_PAIRS(a, b, c, d, e) TEN_PAIRS(a) TEN_PAIRS(b) TEN_PAIRS(c) TEN_PAIRS(d) TEN_PAIRS(e)

static inline void write_two(char *to, uint32_t number) {
  static const char pairs[] =
      FIFTY_PAIRS("0", "1", "2", "3", "4") FIFTY_PAIRS("5", "6", "7", "8", "9");
  to[0] = pairs[2 * number], to[1] = pairs[2 * number + 1];
}

// Writes a number below 10000. The product divides by 100 without a wait for the high word.
static inline void write_four(char *to, uint32_t group) {
  uint32_t hundreds = group * 5243 >> 19;
  write_two(to, hundreds);
  write_two(to + 2, group - 100 * hundreds);
}

// Divides *rest * 2^32 + limb by 10^8, and leaves the remainder in *rest. In o32 a 64-bit division
// is a slow call. The product with the reciprocal falls short by at most 3.
static inline uint32_t divide_limb(uint32_t *rest, uint32_t limb) {
  enum { DIVISOR = 100000000 };
  uint32_t quotient = (*rest << 5 | limb >> 27) * ((1ULL << 58) / DIVISOR) >> 31;
  for (*rest = limb - quotient * DIVISOR; *rest >= DIVISOR; *rest -= DIVISOR)
    quotient++;
  return quotient;
}

// Writes the digits of a whole number backwards from `end`, and returns the first. It uses the
// limbs up.
static char *write_whole(char *end, uint32_t *low, uint32_t *high) {
  for (; high > low + 1; high -= !high[-1]) {
    uint32_t rest = 0;
    for (uint32_t *limb = high; limb-- != low;)
      *limb = divide_limb(&rest, *limb);
    write_four(end -= 4, rest % 10000);
    write_four(end -= 4, rest / 10000);
  }
  return write_small_decimal(end, high > low ? *low : 0);
}

void __xtc_expand_decimal(struct decimal *decimal, struct big *significand, int exponent,
                          int wanted, bool after_point) {
  // The point is put between two limbs.
  int places = exponent < 0 ? (31 - exponent) / 32 : 0;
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
  trim_decimal(decimal);
}

// The 32 bits that start at a bit of the first limb.
static inline uint32_t bits_from(const uint32_t *limbs, unsigned bit) {
  return limbs[0] >> bit | limbs[1] << 1 << (31 - bit);
}

// Whether the top of a fraction is more than an error of 2^-89, after at most 20 digits have each
// made that ten times as large. 27 / 8 is a little more than the logarithm of 10.
static inline bool exceeds_error(uint32_t high, uint32_t middle, int digits) {
  if (digits > 16)
    return high >> 10;
  return high || middle >> (digits < 8 ? 0 : digits * 27 / 8 - (89 - 64));
}

bool __xtc_estimate_decimal(struct decimal *decimal, const struct big *significand, int exponent,
                            int wanted) {
  bool is_double = significand->count == 2 && significand->limbs[1] >> 20 == 1;
  if (!is_double || wanted > 18)
    return false;
  // 1233 / 2^12 is nearly the logarithm of 2, so the scaled number lies between 0.9 and 21.
  int tens = (exponent + 52) * 1233 >> 12;
  struct big scaled;
  scaled.limbs[0] = significand->limbs[0], scaled.limbs[1] = significand->limbs[1];
  int twos = exponent - tens + __xtc_big_estimate(&scaled, -tens);

  // The whole part and 96 bits of the fraction are kept. They fall short by less than 2^-89, so
  // with that added they are too large by at most as much.
  const uint32_t *from = scaled.limbs, padded[] = {0, from[0], from[1], from[2], from[3], 0, 0};
  unsigned start = 32 - twos - 96, bit = start % 32;
  from = padded + start / 32;
  uint32_t low = bits_from(from, bit), middle = bits_from(from + 1, bit);
  uint32_t high = bits_from(from + 2, bit), whole = bits_from(from + 3, bit);
  if (__builtin_add_overflow(low, 1u << (96 - 89), &low) && !++middle && !++high)
    whole++;

  char *const point = decimal->storage + WHOLE_DIGITS, *next = point;
  char *const first = point - (whole > 0) - (whole > 9);
  write_two(point - 2, whole);
  for (; next <= first + wanted && (high | middle); next += 4) {
    uint64_t product = (uint64_t)low * 10000;
    low = (uint32_t)product;
    middle = (uint32_t)(product = (uint64_t)middle * 10000 + (product >> 32));
    high = (uint32_t)(product = (uint64_t)high * 10000 + (product >> 32));
    write_four(next, product >> 32);
  }
  *next = '1';
  decimal->digits = first;
  decimal->count = (int)(next + 1 - first);
  decimal->point = (int)(point - first) + tens;
  if (exceeds_error(high, middle, (int)(next - point)))
    return true;

  // From 2^32 to 10^23, no double comes that close to its first digits without being equal to them.
  decimal->count--;
  trim_decimal(decimal);
  return exponent + 52 >= 32 && tens <= 22;
}

void __xtc_round_decimal(struct decimal *decimal, int keep, bool negative) {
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
}
