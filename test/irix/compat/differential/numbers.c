#include "random.h"

#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <wchar.h>

static void join(char *text, const char *const *pieces, int count) {
  *text = 0;
  for (int i = 1 + below(5); i--;)
    strcat(text, pieces[below(count)]);
}

// The exact midpoint of two neighbouring doubles, perhaps moved by one unit a long way down.
static void write_midpoint(char *text) {
  double low = fabs(random_double()), high;
  uint64_t bits = bits_of(low) + (low < __DBL_MAX__);
  memcpy(&high, &bits, sizeof high);
  static char other[1500];
  int length = sprintf(text, "%01410.1100f", low), carry = 0;
  sprintf(other, "%01410.1100f", high);
  for (int i = length; i--;) {
    if (text[i] != '.') {
      carry += text[i] - '0' + other[i] - '0';
      text[i] = (char)('0' + carry % 10);
      carry /= 10;
    }
  }
  for (int i = 0; i < length; i++) {
    if (text[i] != '.') {
      carry = carry * 10 + text[i] - '0';
      text[i] = (char)('0' + carry / 2);
      carry %= 2;
    }
  }
  int nudge = below(3);
  if (nudge == 1)
    text[length - 1] = '1';
  if (nudge == 2)
    text[length - below(1100)] = 0;
}

void strtod_case(void) {
  static const char *const pieces[] = {
      " ",   "-",     "+",   "0",     "0x",  "1",     ".",
      "e",   "E-",    "p",   "P+",    "9",   "f",     "inf",
      "NaN", "INITY", "(x_", "nan()", "308", "e-324", "e99999999999999999999",
      "00"};
  static char text[1500];
  static wchar_t wide[1500];
  int kind = below(6), precision = below(25), exponent = below(700) - 360;
  if (kind == 0)
    join(text, pieces, sizeof pieces / sizeof *pieces);
  else if (kind == 1)
    write_midpoint(text);
  else if (kind == 2)
    sprintf(text, "%.*e", precision, random_double());
  else if (kind == 3)
    sprintf(text, "0x%" PRIx64 ".8%0*dp%d", random64() >> precision, precision, exponent & 1,
            exponent * 7 / 2);
  else
    sprintf(text, "%" PRIu64 "e%d", random64() >> 2 * precision,
            kind == 4 ? exponent : exponent / 6);
  for (int i = 0; (wide[i] = text[i]);)
    i++;

  char *end;
  wchar_t *wide_end;
  errno = 0;
  double value = strtod(text, &end);
  // Whether rounding up to the least normal number is an underflow depends on the host's CPU.
  int out_of_range = errno == ERANGE && fabs(value) != __DBL_MIN__;
  float single = wcstof(wide, &wide_end);
  printf("[%s] -> %a %d %td, %a %td\n", text, value, out_of_range, end - text,
         isnan(single) ? NAN : single, wide_end - wide);
}

void strtoimax_case(void) {
  static const char *const pieces[] = {
      " ", "-", "+", "0", "0x", "7", "8", "z", "F", "922337203685477580", "1844674407370955161",
      "5", "6"};
  static const int bases[] = {0, 0, 2, 8, 10, 10, 16, 36};
  char text[128], *end;
  join(text, pieces, sizeof pieces / sizeof *pieces);
  int base = PICK(bases);
  errno = 0;
  intmax_t value = strtoimax(text, &end, base);
  int out_of_range = errno == ERANGE;
  errno = 0;
  uintmax_t magnitude = strtoumax(text, NULL, base);
  printf("[%s] %d -> %jd %d %td, %ju %d\n", text, base, value, out_of_range, end - text, magnitude,
         errno == ERANGE);
}
