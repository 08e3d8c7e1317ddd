#include "decimal.h"
#include "number.h"

static void trim(struct decimal *decimal) {
  while (decimal->count && decimal->digits[decimal->count - 1] == '0')
    decimal->count--;
  if (!decimal->count)
    decimal->point = 1;
}

void __xtc_expand_decimal(struct decimal *decimal, struct big *significand, int exponent) {
  // m / 2^n has the digits of m * 5^n.
  __xtc_big_scale(significand, exponent < 0 ? 5 : 2, exponent < 0 ? -exponent : exponent);

  char *end = decimal->storage + sizeof decimal->storage, *first = end;
  while (significand->count) {
    uint32_t group = __xtc_big_divide(significand, 1000000000);
    for (int i = 0; i < 9 && (group || significand->count); i++, group /= 10)
      *--first = (char)('0' + group % 10);
  }
  decimal->digits = first;
  decimal->count = (int)(end - first);
  decimal->point = decimal->count + (exponent < 0 ? exponent : 0);
  trim(decimal);
}

void __xtc_round_decimal(struct decimal *decimal, long long keep, bool negative) {
  if (keep >= decimal->count || !decimal->count)
    return;
  char *digits = decimal->digits;
  int first_dropped = keep < 0 ? 0 : digits[keep] - '0';
  bool odd = keep > 0 && digits[keep - 1] % 2;
  bool sticky = first_dropped % 5 || keep + 1 < decimal->count;
  int count = keep < 0 ? 0 : (int)keep;

  if (__xtc_rounds_up(negative, odd, first_dropped >= 5, sticky)) {
    while (count && digits[count - 1] == '9')
      count--;
    if (count) {
      digits[count - 1]++;
    } else {
      digits[count++] = '1';
      decimal->point += 1 - (keep < 0 ? (int)keep : 0);
    }
  }
  decimal->count = count;
  trim(decimal);
}
