#include "numeral.h"

#include <string.h>

size_t __xtc_begin_field(struct sink *sink, const struct spec *spec, const char *prefix,
                         size_t length) {
  if (!spec->width && !*prefix)
    return 0;
  size_t prefix_length = strlen(prefix);
  length += prefix_length;
  size_t padding = (size_t)spec->width > length ? spec->width - length : 0;
  if (!spec->left && !spec->zero)
    __xtc_repeat(sink, ' ', padding);
  __xtc_put_ascii(sink, prefix, prefix_length);
  if (!spec->left && spec->zero)
    __xtc_repeat(sink, '0', padding);
  return spec->left ? padding : 0;
}

static void format_string(struct sink *sink, struct spec spec, const void *pointer) {
  struct text string = pointer ? (struct text){pointer, spec.length == LENGTH_L} //
                               : narrow_text("(null)");
  size_t limit = spec.precision < 0 ? SIZE_MAX : (size_t)spec.precision;
  struct sink measure = {.wide = sink->wide};
  if (spec.width)
    __xtc_put_string(&measure, string, limit);
  spec.zero = false;
  size_t after = __xtc_begin_field(sink, &spec, "", measure.total);
  __xtc_put_string(sink, string, limit);
  __xtc_repeat(sink, ' ', after);
}

static void format_character(struct sink *sink, struct spec spec, int c) {
  char narrow[] = {(char)c, 0};
  wchar_t wide[] = {c, 0};
  spec.precision = -1;
  spec.zero = false;
  if (spec.length == LENGTH_L ? wide[0] : narrow[0]) {
    format_string(sink, spec, spec.length == LENGTH_L ? (void *)wide : narrow);
    return;
  }
  size_t after = __xtc_begin_field(sink, &spec, "", 1);
  __xtc_repeat(sink, 0, 1);
  __xtc_repeat(sink, ' ', after);
}

// Returns false if there is no such conversion.
static bool convert(struct sink *sink, struct spec spec, union argument value) {
  switch (spec.conversion) {
  case 'p':
    spec.length = LENGTH_L;
    __xtc_format_integer(sink, spec, (intptr_t)value.pointer);
    return true;
  case 'c':
    format_character(sink, spec, (int)value.integer);
    return true;
  case 's':
    format_string(sink, spec, value.pointer);
    return true;
  case 'n':
    __xtc_store_integer(value.pointer, spec.length, sink->total);
    return true;
  case '%':
    __xtc_repeat(sink, '%', 1);
    return true;
  default:
    if (base_of(spec.conversion))
      __xtc_format_integer(sink, spec, value.integer);
    else if (is_real_conversion(spec.conversion))
      __xtc_format_real(sink, &spec, value.real);
    else
      return false;
    return true;
  }
}

const char *__xtc_format_next(struct sink *sink, struct text format, struct arguments *arguments) {
  __xtc_put_literal(sink, &format);
  const char *start = format.at;
  if (!text_take(&format, '%'))
    return format.at;
  struct spec spec;
  int error = __xtc_read_spec(&format, &spec);
  if (error) {
    __xtc_sink_fail(sink, error);
    return format.at;
  }
  union argument value = __xtc_fetch_arguments(arguments, &spec);
  if (!convert(sink, spec, value))
    __xtc_put(sink, start, (format.at - start) / unit_size(format.wide));
  return format.at;
}
