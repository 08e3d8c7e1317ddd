// Decimal and hexadecimal floating constants, converted exactly and rounded once.
#include "big.h"
#include "number.h"

// No result, and no point halfway between two, has more than 790 significant digits.
enum { MAX_DIGITS = 800 };

// value * base^scale, and a little more if sticky.
struct digits {
  struct big value;
  int count;
  long long scale;
  bool sticky;
};

static bool take_word(struct source *source, const char *word) {
  while (*word)
    if (!__xtc_take(source, *word++))
      return false;
  source->accepted = source->consumed;
  return true;
}

static union real read_word(struct source *source, enum precision precision, bool negative) {
  bool infinite = to_lower(__xtc_peek(source)) == 'i';
  if (!take_word(source, infinite ? "inf" : "nan"))
    return (union real){0};
  if (infinite) {
    take_word(source, "inity");
  } else if (__xtc_take(source, '(')) {
    while (digit_value(__xtc_peek(source)) < 36 || __xtc_peek(source) == '_')
      advance(source);
    take_word(source, ")");
  }

  // The sign goes in by bits: on MIPS, negating a NaN is an invalid operation.
  union real real = {0};
  if (precision == SINGLE) {
    real.as_float = infinite ? __builtin_inff() : __builtin_nanf("");
    real.float_bits |= (uint32_t)negative << 31;
  } else {
    real.as_double = infinite ? __builtin_inf() : __builtin_nan("");
    real.double_bits |= (uint64_t)negative << 63;
  }
  return real;
}

// Returns whether there was a digit.
static bool read_digits(struct source *source, struct digits *digits, int base, bool fraction) {
  int most = base == 10 ? MAX_DIGITS : 32;
  bool any = false;
  for (int digit; (digit = digit_value(__xtc_peek(source))) < base; any = true) {
    advance(source);
    if (digits->count < most) {
      __xtc_big_multiply_add(&digits->value, base, digit);
      digits->count += digits->value.count != 0;
      digits->scale -= fraction;
    } else {
      digits->sticky |= digit != 0;
      digits->scale += !fraction;
    }
  }
  return any;
}

static long long read_exponent(struct source *source, int letter) {
  if (!__xtc_take(source, letter))
    return 0;
  bool negative = __xtc_take_sign(source);
  long long exponent = 0;
  for (int c; is_digit(c = __xtc_peek(source));) {
    if (exponent < 1LL << 50) // beyond what any run of zeros could cancel
      exponent = exponent * 10 + (c - '0');
    advance(source);
    source->accepted = source->consumed;
  }
  return negative ? -exponent : exponent;
}

// How many limbs the rounding looks at.
static int limbs_for(enum precision precision) { return precision > DOUBLE ? 4 : 2; }

// Rounds digits * 2^exponent.
static union real round_binary(struct digits *digits, long long exponent, enum precision precision,
                               bool negative) {
  struct big *value = &digits->value;
  int lacking = limbs_for(precision) - value->count;
  int shift = __builtin_clz(value->limbs[value->count - 1]) + (lacking > 0 ? 32 * lacking : 0);
  __xtc_big_scale(value, 2, shift);
  for (int i = 0; i < value->count - limbs_for(precision); i++)
    digits->sticky |= value->limbs[i] != 0;

  const uint32_t *end = value->limbs + value->count;
  uint64_t top = (uint64_t)end[-1] << 32 | end[-2];
  exponent += 32 * (value->count - 2) - shift;
  if (HAS_PAIRS && precision == EXTENDED)
    return __xtc_round_pair(negative, top, (uint64_t)end[-3] << 32 | end[-4], exponent,
                            digits->sticky);
  return __xtc_round_real(precision, negative, top, exponent, digits->sticky);
}

// Rounds digits * 10^exponent, as digits * 5^exponent * 2^exponent.
static union real round_decimal(struct digits *digits, long long exponent, enum precision precision,
                                bool negative) {
  long long magnitude = digits->count + exponent;
  if (magnitude > 310 || magnitude < -326)
    return __xtc_round_real(precision, negative, 1, magnitude > 0 ? 2000 : -2000, false);

  // Widen a dividend until the quotient fills those limbs. A factor of 5 takes less than 7/3 of a
  // bit.
  int fives = (int)exponent;
  int shift =
      fives < 0 ? 1 - fives * 7 / 3 + 32 * (limbs_for(precision) + 1 - digits->value.count) : 0;
  if (shift < 0)
    shift = 0;
  __xtc_big_scale(&digits->value, 2, shift);
  digits->sticky |= __xtc_big_scale(&digits->value, 5, fives);
  return round_binary(digits, exponent - shift, precision, negative);
}

// Rounds value * 10^exponent by an estimate, unless its error could decide the result.
static bool round_estimate(uint64_t value, int exponent, enum precision precision, bool negative,
                           union real *real) {
  if (precision > DOUBLE || exponent < -351 || exponent > 311)
    return false;
  bool is_small = value <= UINT32_MAX;
  struct big big;
  big.limbs[0] = is_small ? 0 : (uint32_t)value;
  big.limbs[1] = is_small ? (uint32_t)value : value >> 32;
  int twos = __xtc_big_estimate(&big, exponent) - (is_small ? 32 : 0);
  int zeros = __builtin_clz(big.limbs[3]);
  uint32_t high = big.limbs[3] << zeros | big.limbs[2] >> 1 >> (31 - zeros);
  uint32_t low = big.limbs[2] << zeros | big.limbs[1] >> 1 >> (31 - zeros);
  // If the ten bits that no rounding keeps are mixed, no carry gets past them and the rest is not
  // 0.
  if ((low + 1 & 0x3ff) <= 1)
    return false;
  *real = __xtc_round_real(precision, negative, (uint64_t)high << 32 | low,
                           exponent + twos + 64 - zeros, true);
  return true;
}

union real __xtc_round_digits(uint64_t value, int count, int exponent, enum precision precision,
                              bool negative) {
  union real real;
  if (round_estimate(value, exponent, precision, negative, &real))
    return real;
  struct digits digits;
  digits.value.count = 0;
  __xtc_big_add(&digits.value, (int64_t)value);
  digits.count = count;
  digits.sticky = false;
  return round_decimal(&digits, exponent, precision, negative);
}

union real __xtc_read_real(struct source *source, enum precision precision, int radix) {
  source->accepted = 0;
  bool negative = __xtc_take_sign(source);
  int first = to_lower(__xtc_peek(source));
  if (first == 'i' || first == 'n')
    return read_word(source, precision, negative);

  bool zero = take_word(source, "0");
  bool hex = zero && __xtc_take(source, 'x');
  int base = hex ? 16 : 10;
  struct digits digits = {0};
  bool any = read_digits(source, &digits, base, false) || (zero && !hex);
  if (__xtc_take(source, radix))
    any |= read_digits(source, &digits, base, true);
  if (!any) // "-0x" is still a negative zero
    return __xtc_round_real(precision, negative && zero, 0, 0, false);

  source->accepted = source->consumed;
  long long exponent = read_exponent(source, hex ? 'p' : 'e');
  if (!digits.count)
    return __xtc_round_real(precision, negative, 0, 0, false);
  return hex ? round_binary(&digits, exponent + 4 * digits.scale, precision, negative)
             : round_decimal(&digits, exponent + digits.scale, precision, negative);
}
