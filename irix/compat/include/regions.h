// The conventions of the UTF-8 locales. A region is a place in regions.inc, counted from 1.
#pragma once

#include <langinfo.h>
#include <locale.h>
#include <stdint.h>
#include <string.h>

// Above its two bits for characters, a locale object has this flag and a byte for each of three
// regions.
enum { HAS_DECIMAL_COMMA = 4 };

static inline int region_shift(int category) {
  return category == LC_NUMERIC ? 8 : category == LC_TIME ? 16 : 24;
}

// The region of LC_NUMERIC, LC_TIME or LC_MONETARY. It is 0 for the conventions of "C".
static inline int region_of(locale_t locale, int category) {
  return (uintptr_t)locale >> region_shift(category) & 0xff;
}

static inline int radix_of(locale_t locale) {
  return (uintptr_t)locale & HAS_DECIMAL_COMMA ? ',' : '.';
}

// Gives one category of an object the region that a name such as de_DE.UTF-8 has, or none.
locale_t __xtc_with_region(locale_t locale, int category, const char *name);

enum number_field {
  DECIMAL_POINT,
  THOUSANDS,
  GROUPING,
  MONEY_DECIMAL_POINT,
  MONEY_THOUSANDS,
  MONEY_GROUPING,
  CURRENCY_CODE,
  CURRENCY_SIGN,
  MONEY_RULES, // Three digits: how many decimals, whether the sign is first, and whether a space
               // parts it.
};

// These two give null for a region or an item that they do not have.
char *__xtc_number_field(int region, enum number_field field);
char *__xtc_date_field(int region, nl_item item);

static inline char *nth_string(const char *strings, int count) {
  while (count-- > 0)
    strings += strlen(strings) + 1;
  return (char *)strings;
}
