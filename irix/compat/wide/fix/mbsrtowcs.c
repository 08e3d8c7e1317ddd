#include "compat.h"
#include "multibyte.h"

#include <stdint.h>
#include <string.h>

static size_t widen(wchar_t *to, const char **from, size_t bytes, size_t room, mbstate_t *state) {
  // Counting moves neither the source nor the state.
  const char *unmoved = *from;
  mbstate_t scratch = *state;
  if (!to) {
    from = &unmoved;
    state = &scratch;
    room = SIZE_MAX;
  }

  size_t count = 0;
  for (; count < room && bytes; count++) {
    size_t length = __xtc_mbrtowc(to ? to + count : NULL, *from, bytes, state);
    if (length == INVALID)
      return INVALID;
    if (length == 0 || length == INCOMPLETE) {
      *from = length ? *from + bytes : NULL;
      break;
    }
    *from += length;
    bytes -= length;
  }
  return count;
}

static size_t narrow(char *to, const wchar_t **from, size_t wides, size_t room) {
  const wchar_t *unmoved = *from;
  if (!to) {
    from = &unmoved;
    room = SIZE_MAX;
  }

  size_t count = 0;
  for (; wides && count < room; wides--, ++*from) {
    char bytes[MAX_CHARACTER_BYTES];
    size_t length = __xtc_wcrtomb(bytes, **from, &(mbstate_t){0});
    if (length == INVALID)
      return INVALID;
    if (length > room - count)
      break;
    if (to)
      memcpy(to + count, bytes, length);
    if (!**from) {
      *from = NULL;
      break;
    }
    count += length;
  }
  return count;
}

XTC_API size_t mbsnrtowcs(wchar_t *to, const char **from, size_t bytes, size_t room,
                          mbstate_t *state) {
  static mbstate_t own;
  return widen(to, from, bytes, room, state ? state : &own);
}

XTC_API size_t mbsrtowcs(wchar_t *to, const char **from, size_t room, mbstate_t *state) {
  return widen(to, from, SIZE_MAX, room, state ? state : &(mbstate_t){0});
}

XTC_API size_t wcsnrtombs(char *to, const wchar_t **from, size_t wides, size_t room,
                          mbstate_t *state) {
  (void)state; // there is none in this direction
  return narrow(to, from, wides, room);
}

XTC_API size_t wcsrtombs(char *to, const wchar_t **from, size_t room, mbstate_t *state) {
  (void)state;
  return narrow(to, from, SIZE_MAX, room);
}
