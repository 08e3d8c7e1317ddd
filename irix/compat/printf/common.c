// What most formats consist of, written straight into a buffer of bytes that has room for it.
#include "format.h"

// More than any integer needs, in digits and a sign.
enum { NUMBER_ROOM = 24, WIDEST = 999 };

// Reads up to three digits.
static int read_small(const char **at) {
  int value = 0;
  while (is_digit(**at) && value <= WIDEST / 10)
    value = value * 10 + *(*at)++ - '0';
  return value;
}

// Writes a number backwards from `end`, with its sign, and returns its start.
static char *write_number(char *end, int conversion, unsigned long value) {
  if (conversion == 'x') {
    do
      *--end = "0123456789abcdef"[value % 16];
    while (value /= 16);
    return end;
  }
  bool negative = conversion != 'u' && (long)value < 0;
  if (negative)
    value = -value;
  do
    *--end = (char)('0' + value % 10);
  while (value /= 10);
  if (negative)
    *--end = '-';
  return end;
}

static char *write_field(char *to, const char *from, const char *end, int flag, int width) {
  int padding = width - (int)(end - from);
  if (flag == '0' && *from == '-')
    *to++ = *from++;
  for (; flag != '-' && padding > 0; padding--)
    *to++ = flag ?: ' ';
  while (from != end)
    *to++ = *from++;
  for (; padding > 0; padding--)
    *to++ = ' ';
  return to;
}

const char *__xtc_format_common(struct sink *sink, const char *format, va_list *list,
                                struct spec *real) {
  char *const start = sink->buffer + sink->used, *to = start;
  size_t capacity = sink->capacity - sink->used;
  // sprintf claims all the room that there is.
  char *const limit = start + (capacity < 1 << 16 ? capacity : 1 << 16);

  for (;;) {
    unsigned c = (unsigned char)*format;
    for (; c != '%' && c && to != limit; c = (unsigned char)*++format)
      *to++ = (char)c;
    if (c != '%')
      break;

    const char *at = format + 1;
    int flag = *at == '-' || *at == '0' ? *at++ : 0;
    int width = read_small(&at);
    if (limit - to < width + NUMBER_ROOM)
      break;
    int precision = *at == '.' ? (at++, read_small(&at)) : -1;
    bool is_long = *at == 'l' || *at == 'z';
    int conversion = at[is_long];
    at += is_long + 1;

    if (conversion == 'f' || conversion == 'g' || conversion == 'e') {
      *real = (struct spec){.left = flag == '-',
                            .zero = flag == '0',
                            .width = width,
                            .precision = precision,
                            .conversion = conversion};
      format = at;
      break;
    }
    if (precision >= 0)
      break;

    if (conversion == 'd' || conversion == 'i' || conversion == 'u' || conversion == 'x') {
      unsigned long value = is_long ? va_arg(*list, unsigned long) : va_arg(*list, unsigned);
      if (!is_long && conversion < 'u')
        value = (long)(int)value;
      char digits[NUMBER_ROOM], *end = digits + sizeof digits;
      to = write_field(to, write_number(end, conversion, value), end, flag, width);
    } else if (conversion == 's' && !is_long && flag != '0') {
      // It is taken only once it is known to fit.
      va_list rest;
      va_copy(rest, *list);
      const char *string = va_arg(rest, const char *), *end = string;
      va_end(rest);
      size_t room = limit - to;
      while (string && *end && room)
        end++, room--;
      if (!string || !room)
        break;
      to = write_field(to, va_arg(*list, const char *), end, flag, width);
    } else {
      break;
    }
    format = at;
  }

  sink->used += to - start;
  sink->total += to - start;
  return format;
}
