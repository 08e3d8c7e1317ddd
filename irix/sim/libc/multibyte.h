#pragma once

#include <stddef.h>

inline bool isByte(long wide) { return wide >= 0 && wide < 256; }

/// As mbsrtowcs and wcsrtombs.
size_t widen(wchar_t *wide, const char **text, size_t room);
size_t narrow(char *text, const wchar_t **wide, size_t room);
