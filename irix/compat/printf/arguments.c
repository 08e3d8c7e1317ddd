#include "numeral.h"

// INT is first, so that a position which the format never names is skipped as one.
enum type { INT, LONG, LONG_LONG, POINTER, DOUBLE, LONG_DOUBLE, NONE };

static enum type type_of(const struct spec *spec) {
  if (is_real_conversion(spec->conversion))
    return spec->length == LENGTH_BIG_L ? LONG_DOUBLE : DOUBLE;
  switch (spec->conversion) {
  case 'c':
    return INT;
  case 'n':
  case 'p':
  case 's':
    return POINTER;
  default:
    if (!base_of(spec->conversion))
      return NONE;
    return spec->length < LENGTH_L ? INT : spec->length == LENGTH_L ? LONG : LONG_LONG;
  }
}

static union argument next(va_list *list, enum type type) {
  switch (type) {
  case INT:
    return (union argument){.integer = va_arg(*list, int)};
  case LONG:
    return (union argument){.integer = va_arg(*list, long)};
  case LONG_LONG:
    return (union argument){.integer = va_arg(*list, long long)};
  case POINTER:
    return (union argument){.pointer = va_arg(*list, void *)};
  case DOUBLE:
    return (union argument){.real = va_arg(*list, double)};
  case LONG_DOUBLE:
    return (union argument){.real = va_arg(*list, long double)};
  default:
    return (union argument){0};
  }
}

// To reach an argument by position, one must know the type of each before it.
static void survey(struct arguments *arguments) {
  int known = 1;
  struct text format = arguments->format;
  struct spec spec;
  for (int c; (c = text_next(&format));) {
    if (c != '%')
      continue;
    if (__xtc_read_spec(&format, &spec))
      break;
    while (known < spec.value_from)
      arguments->types[known++] = INT;
    arguments->types[spec.value_from] = type_of(&spec);
    known += known == spec.value_from;
  }
  arguments->surveyed = known;
}

void __xtc_seek_argument(struct arguments *arguments, int position, va_list *list) {
  if (!arguments->surveyed)
    survey(arguments);
  for (int i = 1; i < position; i++)
    next(list, i < arguments->surveyed ? arguments->types[i] : INT);
}

static union argument fetch(struct arguments *arguments, int position, enum type type) {
  if (position == NEXT)
    return next(&arguments->list, type);
  va_list list;
  va_copy(list, arguments->list);
  __xtc_seek_argument(arguments, position, &list);
  union argument argument = next(&list, type);
  va_end(list);
  return argument;
}

union argument __xtc_fetch_arguments(struct arguments *arguments, struct spec *spec) {
  if (spec->width_from != NOWHERE) {
    int width = (int)fetch(arguments, spec->width_from, INT).integer;
    spec->left |= width < 0;
    spec->width = width == INT_MIN ? INT_MAX : width < 0 ? -width : width;
  }
  if (spec->precision_from != NOWHERE)
    spec->precision = (int)fetch(arguments, spec->precision_from, INT).integer;
  return fetch(arguments, spec->value_from, type_of(spec));
}
