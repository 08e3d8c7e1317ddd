// Restartable conversion of one character, for the library's own use. The state is never null.
#pragma once

#include <stdbool.h>
#include <wchar.h>

enum { MAX_CHARACTER_BYTES = 8 };

#define INVALID ((size_t)-1)
#define INCOMPLETE ((size_t)-2)

size_t __xtc_mbrtowc(wchar_t *wide, const char *bytes, size_t count, mbstate_t *state);
size_t __xtc_wcrtomb(char *bytes, wchar_t wide, mbstate_t *state);
