#include "random.h"

#include <math.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>
#include <wchar.h>

// Formats into a buffer that is often too short, and again as a wide string.
static void show(const char *format, ...) {
  static char narrow[2048];
  static wchar_t wide[2048], wide_format[64];
  va_list list;
  size_t size = below(4) ? sizeof narrow : (size_t)below(40);
  strcpy(narrow, "untouched");
  va_start(list, format);
  int length = vsnprintf(narrow, size, format, list);
  va_end(list);

  for (int i = 0; (wide_format[i] = format[i]);)
    i++;
  va_start(list, format);
  int wide_length = vswprintf(wide, 2048, wide_format, list);
  va_end(list);
  printf("%s -> %d [%s] %d [%ls]\n", format, length, narrow, wide_length, wide);
}

static void make_format(char *format, const char *flags, const char *length, char conversion) {
  *format++ = '%';
  for (; *flags; flags++)
    if (!below(4))
      *format++ = *flags;
  if (below(2))
    format += sprintf(format, "%d", 1 + below(30));
  if (below(3))
    format += sprintf(format, ".%d", below(10) ? below(20) : below(1100));
  sprintf(format, "%s%c", length, conversion);
}

static void integer_case(char *format) {
  static const char *const lengths[] = {"hh", "h", "", "l", "z", "t", "ll", "j"};
  int length = below(8);
  char conversion = "diouxXbB"[below(8)];
  bool is_signed = conversion == 'd' || conversion == 'i';
  uint64_t value = random64();
  value >>= below(64);
  value = below(8) ? below(2) ? value : -value : 0;
  make_format(format, is_signed ? "-+ 0" : "-#0", lengths[length], conversion);
  if (length < 3)
    show(format, (int)value);
  else if (length < 6) // keep to what a 32-bit long holds
    show(format, is_signed ? (long)(int)value : (long)(unsigned)value);
  else
    show(format, value);
}

// A few digits times a power of 10, or the double beside that: an estimate must tell them apart.
static double round_double(void) {
  double value = 1 + below(below(2) ? 100 : 1000000000);
  for (int tens = below(25); tens; tens--)
    value *= 10;
  return below(3) ? value : nextafter(value, below(2) ? 0 : INFINITY);
}

static void real_case(char *format) {
  static const double specials[] = {INFINITY, -INFINITY, NAN};
  char conversion = "aAeEfFgG"[below(8)];
  double value = !below(30) ? PICK(specials) : below(5) ? random_double() : round_double();
  // The host's long double is wider, which shows only in %La.
  bool is_long = (conversion | 32) != 'a' && !below(6);
  // glibc drops the zeros of %#g when rounding carries into a new power; the probes cover it.
  make_format(format, (conversion | 32) == 'g' && value == 999999.5 ? "-+ 0" : "-+ #0",
              is_long ? "L" : "", conversion);
  if (is_long)
    show(format, (long double)value);
  else
    show(format, value);
}

void printf_case(void) {
  char format[64];
  int kind = below(10), width = below(21) - 10, precision = below(12) - 3;
  if (kind < 3) {
    integer_case(format);
  } else if (kind < 8) {
    real_case(format);
  } else if (kind == 8) {
    bool wide = below(2);
    make_format(format, "-", wide ? "l" : "", 's');
    show(format, wide ? (void *)L"a wide string" : (void *)&"a string, of any length"[below(24)]);
  } else if (!below(3)) {
    show("%3$+5lld %2$.3s%%%1$#x %4$c%1$hhd", width, "string", 1LL << 40, 'c');
  } else if (!below(3)) {
    show("%c%0*.*d|%-*.*s|%%", 'c', width, precision, width, precision, width, "string");
  } else if (below(2)) {
    show("%*.*f|%-3c|%*c|%3lc|%%|%*d", width, precision, random_double(), 'c', width, 'c', L'w',
         width, precision);
  } else {
    show("%5$s %3$*1$.*2$e %4$lld %1$d", width, precision, random_double(), -(1LL << 40), "last");
  }
}
