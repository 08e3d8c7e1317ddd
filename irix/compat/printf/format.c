#include "format.h"
#include "compat.h"

#include <errno.h>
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
  case 'd':
  case 'i':
  case 'b':
  case 'B':
  case 'o':
  case 'u':
  case 'x':
  case 'X':
    __xtc_format_integer(sink, spec, value.integer);
    return true;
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
    if (!is_real_conversion(spec.conversion))
      return false;
    __xtc_format_real(sink, &spec, value.real);
    return true;
  }
}

// Writes text up to a directive, and then that.
static void format_any(struct sink *sink, struct text *format, struct arguments *arguments) {
  __xtc_put_literal(sink, format);
  const char *start = format->at;
  if (!text_take(format, '%'))
    return;
  struct spec spec;
  int error = __xtc_read_spec(format, &spec);
  if (error) {
    __xtc_sink_fail(sink, error);
    return;
  }
  union argument value = __xtc_fetch_arguments(arguments, &spec);
  if (!convert(sink, spec, value))
    __xtc_put(sink, start, (format->at - start) / unit_size(format->wide));
}

static bool has_more(const struct sink *sink, struct text format) {
  return text_peek(format) && !sink->failed && sink->total <= INT_MAX;
}

// Writes as much as the quick way can, and the doubles at which that stops.
INLINE struct text format_quickly(struct sink *sink, struct text format,
                                  struct arguments *arguments) {
  if (format.wide || sink->wide || !sink->capacity)
    return format;
  do {
    struct spec real;
    real.conversion = 0;
    format.at = __xtc_format_common(sink, format.at, arguments, &real);
    if (!real.conversion)
      break;
    __xtc_format_real(sink, &real, va_arg(arguments->list, double));
  } while (has_more(sink, format));
  return format;
}

// Inlined, its set-up would burden the common case.
__attribute__((noinline)) static void format_rest(struct sink *sink, struct text format,
                                                  struct arguments *arguments) {
  do {
    format_any(sink, &format, arguments);
    if (has_more(sink, format))
      format = format_quickly(sink, format, arguments);
  } while (has_more(sink, format));
}

int __xtc_format(struct sink *sink, struct text format, va_list list) {
  struct arguments arguments;
  arguments.format = format;
  arguments.surveyed = 0;
  va_copy(arguments.list, list);
  format = format_quickly(sink, format, &arguments);
  if (has_more(sink, format))
    format_rest(sink, format, &arguments);
  va_end(arguments.list);
  if (sink->failed)
    return -1;
  return sink->total > INT_MAX ? xtc_fail(EOVERFLOW) : (int)sink->total;
}
