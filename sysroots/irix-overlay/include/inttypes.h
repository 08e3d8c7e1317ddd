/* Replaces the sysroot's header, which defines <stdint.h>'s names its own way and, in early
 * releases, has no format macros. */
#ifndef __XTC_INTTYPES_H
#define __XTC_INTTYPES_H

#include <xtc/prelude.h>

#include <stddef.h>
#include <stdint.h>

#include <xtc/format-macros.h>

__XTC_BEGIN_C

typedef struct {
  intmax_t quot, rem;
} imaxdiv_t;

intmax_t imaxabs(intmax_t);
imaxdiv_t imaxdiv(intmax_t, intmax_t);
intmax_t strtoimax(const char *__restrict, char **__restrict, int);
uintmax_t strtoumax(const char *__restrict, char **__restrict, int);
intmax_t wcstoimax(const wchar_t *__restrict, wchar_t **__restrict, int);
uintmax_t wcstoumax(const wchar_t *__restrict, wchar_t **__restrict, int);

__XTC_END_C

#endif
