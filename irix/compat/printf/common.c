// What most formats consist of, written straight into a buffer of bytes that has room for it.
#include "numeral.h"

// Beyond its width and its precision, no integer needs more room than this.
enum { NUMBER_ROOM = MOST_DIGITS + 2, WIDEST = 999 };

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
  if (c == 'l' && *at == 'l')
    spec->length = LENGTH_LL, c = at[1], at += 2;
  else if (c == 'l' || c == 'z')
    spec->length = LENGTH_L, c = *at++;
  spec->conversion = c;
  return at;
}

INLINE uintmax_t next_integer(const struct spec *spec, va_list *list) {
  if (spec->length == LENGTH_LL)
    return va_arg(*list, unsigned long long);
  bool is_long = spec->length == LENGTH_L || spec->conversion == 'p';
  if (is_signed_conversion(spec->conversion))
    return is_long ? va_arg(*list, long) : va_arg(*list, int);
  return is_long ? va_arg(*list, unsigned long) : va_arg(*list, unsigned);
}

INLINE char *write_field(char *to, const struct spec *spec, struct numeral numeral,
                         const char *end) {
  const char *prefix = numeral.prefix;
  int zeros = (int)numeral.zeros, padding = spec->width - zeros - (int)(end - numeral.digits);
  if (*prefix)
    padding -= prefix[1] ? 2 : 1;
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

// Returns the end of what it has written, or null if the conversion is not a common one.
INLINE char *convert(char *to, size_t room, struct spec *spec, va_list *list) {
  char buffer[MOST_DIGITS];
  const char *end = buffer + sizeof buffer;
  struct numeral numeral = {.prefix = ""};
  int c = spec->conversion;
  unsigned base;
  if (c == 's' && spec->length == LENGTH_NONE) {
    end = numeral.digits = va_arg(*list, const char *);
    size_t most = (size_t)spec->precision < room ? (size_t)spec->precision : room;
    if (!end)
      return NULL;
    for (const char *stop = end + most; end != stop && *end;)
      end++;
    if ((size_t)(end - numeral.digits) == room)
      return NULL;
    spec->zero = false;
  } else if ((base = base_of(c))) {
    numeral = numeral_of(spec, base, next_integer(spec, list), buffer + sizeof buffer);
  } else if (c == 'c' && spec->length == LENGTH_NONE && !spec->width) {
    *to = (char)va_arg(*list, int);
    return to + 1;
  } else if (c == '%') {
    *to = '%';
    return to + 1;
  } else {
    return NULL;
  }
  return write_field(to, spec, numeral, end);
}

// Returns the end of what it has written, or null if the directive is left to the general way.
INLINE char *write_directive(char *to, size_t room, const char **at, va_list *list,
                             struct spec *real) {
  struct spec spec;
  if (!(*at = read_spec(*at, list, &spec)))
    return NULL;
  int lower = spec.conversion | ('a' - 'A');
  if (lower >= 'e' && lower <= 'g' && spec.length != LENGTH_LL)
    return real ? (*real = spec, to) : NULL;
  bool fits = room >= (size_t)(spec.width + spec.precision + 1 + NUMBER_ROOM);
  return fits ? convert(to, room, &spec, list) : NULL;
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

const char *__xtc_format_common(struct sink *sink, const char *format, struct arguments *arguments,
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
