// The formatter's loop, and its quick way: what most formats consist of, written straight into a
// buffer of bytes that has room for it.
#include "compat.h"
#include "numeral.h"

#include <errno.h>

enum { WIDEST = 999 };

// Reads up to three digits, or a star. The result is unsigned, so that a negative one is too wide.
INLINE unsigned read_amount(const char **at, va_list *list) {
  if (**at == '*')
    return ++*at, va_arg(*list, int);
  unsigned value = 0;
  while (is_digit(**at) && value <= WIDEST / 10)
    value = value * 10 + *(*at)++ - '0';
  return value;
}

// Returns what follows the directive, or null if its width or its precision is not a common one.
INLINE const char *read_spec(const char *at, va_list *list, struct spec *spec) {
  *spec = (struct spec){.precision = -1, .length = LENGTH_NONE};
  if (*at <= '9') {
    while (*at < '1' && set_flag(spec, *at))
      at++;
    unsigned width = read_amount(&at, list), precision = 0;
    if (*at == '.')
      at++, spec->precision = (int)(precision = read_amount(&at, list));
    if (width > WIDEST || precision > WIDEST || spec->grouped)
      return NULL;
    spec->width = (int)width;
  }
  int c = *at++;
  if (c == 'l' || c == 'h') {
    bool twice = *at == c;
    spec->length = c == 'l' ? LENGTH_L + twice : LENGTH_H - twice;
    at += twice, c = *at++;
  } else if (c == 'z' || c == 'j' || c == 'L') {
    spec->length = c == 'z' ? LENGTH_L : c == 'j' ? LENGTH_LL : LENGTH_BIG_L;
    c = *at++;
  }
  spec->conversion = c;
  return at;
}

INLINE uintmax_t next_integer(const struct spec *spec, va_list *list) {
  if (spec->length >= LENGTH_LL)
    return va_arg(*list, unsigned long long);
  bool is_signed = is_signed_conversion(spec->conversion);
  if (spec->length == LENGTH_L || spec->conversion == 'p')
    return is_signed ? (uintmax_t)va_arg(*list, long) : va_arg(*list, unsigned long);
  unsigned value = va_arg(*list, unsigned);
  if (spec->length != LENGTH_NONE) {
    int spare = spec->length == LENGTH_H ? 16 : 24;
    value = is_signed ? (unsigned)((int)(value << spare) >> spare) : value << spare >> spare;
  }
  return is_signed ? (uintmax_t)(int)value : value;
}

INLINE long double next_real(const struct spec *spec, va_list *list) {
  return spec->length == LENGTH_BIG_L ? va_arg(*list, long double) : va_arg(*list, double);
}

// Like the writers after it, this returns the end of what it has written, or null if it leaves the
// directive to the general way.
INLINE char *write_integer(char *to, size_t room, const struct spec *spec, unsigned base,
                           uintmax_t value) {
  char buffer[MOST_DIGITS], *const end = buffer + sizeof buffer;
  struct numeral numeral = numeral_of(spec, base, value, end);
  const char *prefix = numeral.prefix;
  int zeros = (int)numeral.zeros, length = zeros + (int)(end - numeral.digits);
  if (*prefix)
    length += prefix[1] ? 2 : 1;
  int padding = spec->width - length;
  if ((size_t)length > room)
    return NULL;
  if (padding > 0 && !spec->left) {
    if (spec->zero && spec->precision < 0)
      zeros += padding;
    else
      to = fill(to, ' ', padding);
    padding = 0;
  }
  while (*prefix)
    *to++ = *prefix++;
  to = fill(to, '0', zeros);
  for (const char *from = numeral.digits; from != end;)
    *to++ = *from++;
  return fill(to, ' ', padding);
}

// Copies up to a null or to `stop`, and returns where it ended. It may store the null.
INLINE char *copy_string(char *to, const char *from, const char *stop) {
  for (; stop - to >= 8; to += 8, from += 8) {
#pragma unroll
    for (int i = 0; i < 8; i++)
      if (!(to[i] = from[i]))
        return to + i;
  }
  while (to != stop && (*to = *from++))
    to++;
  return to;
}

INLINE char *write_string(char *to, size_t room, const struct spec *spec, const char *string) {
  if (!string)
    return NULL;
  char *const start = to;
  if (spec->width && !spec->left) {
    int length = 0;
    while (length < spec->width && length != spec->precision && string[length])
      length++;
    to = fill(to, ' ', spec->width - length);
  }
  size_t rest = room - (to - start), most = (size_t)spec->precision;
  // Old programs print a buffer into itself. The copy must not chase its own output for ever.
  size_t behind = (uintptr_t)to - (uintptr_t)string;
  if (behind - 1 < most)
    most = behind;
  bool is_cut = most <= rest;
  to = copy_string(to, string, to + (is_cut ? most : rest));
  if (!is_cut && to == start + room)
    return NULL;
  return fill(to, ' ', spec->width - (int)(to - start));
}

INLINE char *write_character(char *to, const struct spec *spec, int c) {
  if (!spec->left)
    to = fill(to, ' ', spec->width - 1);
  *to++ = (char)c;
  return spec->left ? fill(to, ' ', spec->width - 1) : to;
}

INLINE char *write_directive(char *to, size_t room, const char **at, va_list *list,
                             struct spec *real) {
  struct spec spec;
  if (!(*at = read_spec(*at, list, &spec)))
    return NULL;
  int c = spec.conversion, lower = c | ('a' - 'A');
  if (lower >= 'e' && lower <= 'g')
    return real ? (*real = spec, to) : NULL;
  if ((size_t)spec.width >= room)
    return NULL;
  if (c == 's' && spec.length == LENGTH_NONE)
    return write_string(to, room, &spec, va_arg(*list, const char *));
  unsigned base = base_of(c);
  if (base)
    return write_integer(to, room, &spec, base, next_integer(&spec, list));
  if (c == 'c' && spec.length == LENGTH_NONE)
    return write_character(to, &spec, va_arg(*list, int));
  return c == '%' ? fill(to, '%', 1) : NULL;
}

// Translated messages name their arguments by position, and nearly always by one digit.
static bool has_position(const char *directive) {
  return directive[1] >= '1' && directive[1] <= '9' && directive[2] == '$';
}

__attribute__((noinline, minsize)) static char *write_by_position(char *to, size_t room,
                                                                  const char **at,
                                                                  struct arguments *arguments,
                                                                  int position) {
  va_list list;
  va_copy(list, arguments->list);
  __xtc_seek_argument(arguments, position, &list);
  char *end = write_directive(to, room, at, &list, NULL);
  va_end(list);
  return end;
}

// Writes as much of a narrow format as is of the common kinds, and returns the rest. It stops after
// a common conversion of a real, which it leaves to the caller in `real`.
INLINE const char *write_common(struct sink *sink, const char *format, struct arguments *arguments,
                                struct spec *real) {
  char *const start = sink->buffer + sink->used, *to = start;
  size_t capacity = sink->capacity - sink->used;
  // sprintf claims all the room that there is.
  char *const limit = start + (capacity < 1 << 16 ? capacity : 1 << 16);

  do {
    unsigned c = (unsigned char)*format;
    for (; c != '%' && c && to != limit; c = (unsigned char)*++format)
      *to++ = (char)c;
    if (c != '%')
      break;
    // The arguments are taken only once the directive is known to be common and to fit.
    va_list rest;
    va_copy(rest, arguments->list);
    const char *at = format + 1;
    char *end = write_directive(to, limit - to, &at, &rest, real);
    if (end) {
      va_end(arguments->list);
      va_copy(arguments->list, rest);
    } else if (has_position(format)) {
      const char *next = format + 3;
      end = write_by_position(to, limit - to, &next, arguments, format[1] - '0');
      at = next;
    }
    va_end(rest);
    if (!end)
      break;
    to = end, format = at;
  } while (!real->conversion);

  sink->used += to - start;
  sink->total += to - start;
  return format;
}

int __xtc_format(struct sink *sink, struct text format, va_list list) {
  struct arguments arguments;
  arguments.format = format;
  arguments.surveyed = 0;
  va_copy(arguments.list, list);
  do {
    struct spec real;
    real.conversion = 0;
    if (!format.wide && !sink->wide && sink->capacity) {
      format.at = write_common(sink, format.at, &arguments, &real);
      if (!real.conversion && !*format.at)
        break;
    }
    if (real.conversion)
      __xtc_format_real(sink, &real, next_real(&real, &arguments.list));
    else
      format.at = __xtc_format_next(sink, format, &arguments);
  } while (text_peek(format) && !sink->failed && sink->total <= INT_MAX);
  va_end(arguments.list);
  if (sink->failed)
    return -1;
  return sink->total > INT_MAX ? xtc_fail(EOVERFLOW) : (int)sink->total;
}
