#include "source.h"

int __xtc_peek(struct source *source) {
  if (source->consumed == source->limit)
    return END;
  if (!source->has_ahead) {
    if (source->read)
      source->ahead = source->read(source->stream);
    else
      source->ahead = text_peek(source->text) ? text_next(&source->text) : END;
    source->has_ahead = true;
  }
  return source->ahead;
}

bool __xtc_take(struct source *source, int lower) {
  if (to_lower(__xtc_peek(source)) != lower)
    return false;
  advance(source);
  return true;
}

bool __xtc_take_sign(struct source *source) {
  return !__xtc_take(source, '+') && __xtc_take(source, '-');
}

void __xtc_skip_space(struct source *source) {
  while (is_source_space(source, __xtc_peek(source)))
    advance(source);
}
