#include "directive.h"

_Static_assert(sizeof(size_t) == sizeof(long) && sizeof(ptrdiff_t) == sizeof(long), "%z and %t");
_Static_assert(sizeof(intmax_t) == sizeof(long long), "%j");

enum length __xtc_read_length(struct text *format) {
  if (text_take(format, 'h'))
    return text_take(format, 'h') ? LENGTH_HH : LENGTH_H;
  if (text_take(format, 'l'))
    return text_take(format, 'l') ? LENGTH_LL : LENGTH_L;
  if (text_take(format, 'z') || text_take(format, 't'))
    return LENGTH_L;
  if (text_take(format, 'j') || text_take(format, 'q'))
    return LENGTH_LL;
  return text_take(format, 'L') ? LENGTH_BIG_L : LENGTH_NONE;
}

int __xtc_read_count(struct text *format) {
  long long count = 0;
  while (is_digit(text_peek(*format))) {
    int digit = text_next(format) - '0';
    if (count <= INT_MAX)
      count = count * 10 + digit;
  }
  return count > INT_MAX ? -1 : (int)count;
}

int __xtc_read_position(struct text *format) {
  struct text rest = *format;
  int position = __xtc_read_count(&rest);
  if (position <= 0 || !text_take(&rest, '$'))
    return 0;
  *format = rest;
  return position;
}

void __xtc_store_integer(void *to, enum length length, uintmax_t value) {
  if (length == LENGTH_HH)
    *(unsigned char *)to = (unsigned char)value;
  else if (length == LENGTH_H)
    *(unsigned short *)to = (unsigned short)value;
  else if (length == LENGTH_NONE)
    *(unsigned *)to = (unsigned)value;
  else if (length == LENGTH_L)
    *(unsigned long *)to = (unsigned long)value;
  else
    *(unsigned long long *)to = value;
}
