// What the library's own functions need to know of the calling thread's locale.
#pragma once

#include <stdbool.h>
#include <xlocale.h>

// A locale object is a number, so that every copy of this library agrees. These two have the
// conventions of "C", and regions.h has the bits of the others.
#define C_LOCALE ((locale_t)1)
#define UTF8_LOCALE ((locale_t)2)

static inline bool has_utf8(locale_t locale) { return (long)locale & (long)UTF8_LOCALE; }

// Which of those two rules the thread's characters. It is null if one of libc's own locales does.
locale_t __xtc_characters(void);

// The object that uselocale has given the thread, or null.
locale_t __xtc_thread_locale(void);

// The object that rules LC_NUMERIC, LC_TIME or LC_MONETARY, or null if libc does.
locale_t __xtc_conventions(int category);

// The decimal point.
int __xtc_radix(void);

// The name that the environment gives a category, by its place in the masks of newlocale.
const char *__xtc_locale_in_environment(int place);

// Whether a name is one such as C.UTF-8, en_US.UTF-8 or de_DE.utf8@euro.
bool __xtc_names_utf8(const char *name);

enum { CATEGORIES = 6 };
