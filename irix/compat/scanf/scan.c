#include "scan.h"
#include "current-locale.h"
#include "number.h"

#include <stdio.h>

static void *next_target(va_list *list, int position) {
  if (!position)
    return va_arg(*list, void *);
  va_list copy;
  va_copy(copy, *list);
  void *target = NULL;
  while (position--)
    target = va_arg(copy, void *);
  va_end(copy);
  return target;
}

// Reads what follows a %; false if the format ends too soon.
static bool read_field(struct text *format, va_list *list, struct field *field) {
  int position = __xtc_read_position(format);
  bool skipped = text_take(format, '*');
  field->width = __xtc_read_count(format);
  field->allocate = text_take(format, 'm');
  field->length = __xtc_read_length(format);
  int c = text_next(format);
  if (c == 'C' || c == 'S') {
    c = to_lower(c);
    field->length = LENGTH_L;
  }
  field->conversion = c;
  field->set = *format;
  if (c == '[') {
    text_take(format, '^');
    text_take(format, ']');
    while ((c = text_next(format)) && c != ']') {
    }
  }
  field->target = !c || skipped || c == '%' ? NULL : next_target(list, position);
  return c;
}

static enum outcome match(struct source *source, int expected) {
  int c = __xtc_peek(source);
  if (c != expected)
    return c == END ? NO_INPUT : MISMATCH;
  advance(source);
  return MATCHED;
}

// C takes the longest run that could begin a number, and fails if that is not one: "1e+" is lost.
static bool is_whole_number(const struct source *source) {
  return source->accepted && source->accepted == source->consumed;
}

static enum outcome scan_integer(struct source *source, const struct field *field, int base) {
  struct integer integer = __xtc_read_integer(source, base);
  if (!is_whole_number(source))
    return MISMATCH;
  bool is_signed = field->conversion == 'd' || field->conversion == 'i';
  uintmax_t value = is_signed ? (uintmax_t)__xtc_clamp_signed(integer, INTMAX_MAX)
                              : __xtc_clamp_unsigned(integer, UINTMAX_MAX);
  if (field->target && field->conversion == 'p')
    *(void **)field->target = (void *)(uintptr_t)value;
  else if (field->target)
    __xtc_store_integer(field->target, field->length, value);
  return MATCHED;
}

static enum outcome scan_real(struct source *source, const struct field *field) {
  enum precision precision = field->length < LENGTH_L    ? SINGLE
                             : field->length == LENGTH_L ? DOUBLE
                                                         : EXTENDED;
  union real real = __xtc_read_real(source, precision, __xtc_radix());
  if (!is_whole_number(source))
    return MISMATCH;
  if (field->target && precision == SINGLE)
    *(float *)field->target = real.as_float;
  else if (field->target && field->length == LENGTH_L)
    *(double *)field->target = real.as_double;
  else if (field->target)
    *(long double *)field->target = real.as_long_double;
  return MATCHED;
}

static enum outcome convert(struct source *source, const struct field *field) {
  switch (field->conversion) {
  case '%':
    return match(source, '%');
  case 'c':
  case 's':
  case '[':
    return __xtc_scan_characters(source, field);
  case 'i':
    return scan_integer(source, field, 0);
  case 'o':
    return scan_integer(source, field, 8);
  case 'd':
  case 'u':
    return scan_integer(source, field, 10);
  case 'p':
  case 'x':
  case 'X':
    return scan_integer(source, field, 16);
  default:
    return is_real_conversion(field->conversion) ? scan_real(source, field) : MISMATCH;
  }
}

static enum outcome scan_field(struct source *source, const struct field *field) {
  if (field->conversion == 'n') {
    if (field->target)
      __xtc_store_integer(field->target, field->length, source->consumed);
    return MATCHED;
  }
  if (field->conversion != 'c' && field->conversion != '[')
    __xtc_skip_space(source);
  if (__xtc_peek(source) == END)
    return NO_INPUT;
  // Characters count their own width, which is not in bytes when they are converted.
  bool characters = field->conversion == 'c' || field->conversion == 's' || //
                    field->conversion == '[';
  if (field->width > 0 && !characters)
    source->limit = source->consumed + field->width;
  enum outcome outcome = convert(source, field);
  source->limit = SIZE_MAX;
  return outcome;
}

int __xtc_scan(struct source *source, struct text format, va_list list) {
  va_list targets;
  va_copy(targets, list);
  enum outcome outcome = MATCHED;
  int assigned = 0;

  for (int c; outcome == MATCHED && (c = text_next(&format));) {
    struct field field;
    if (is_source_space(source, c)) {
      __xtc_skip_space(source);
    } else if (c != '%') {
      outcome = match(source, c);
    } else if (read_field(&format, &targets, &field)) {
      outcome = scan_field(source, &field);
      assigned += outcome == MATCHED && field.target && field.conversion != 'n';
    } else {
      outcome = MISMATCH;
    }
  }

  va_end(targets);
  return outcome == NO_INPUT && !assigned ? EOF : assigned;
}
