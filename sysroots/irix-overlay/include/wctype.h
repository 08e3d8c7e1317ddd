/* Replaces the sysroot's header, for the reasons that <wchar.h> gives. */
#ifndef __XTC_WCTYPE_H
#define __XTC_WCTYPE_H

#include <xtc/wint.h>

__XTC_BEGIN_C

typedef unsigned long wctype_t;
typedef int wctrans_t;

int iswalnum(wint_t);
int iswalpha(wint_t);
int iswblank(wint_t);
int iswcntrl(wint_t);
int iswdigit(wint_t);
int iswgraph(wint_t);
int iswlower(wint_t);
int iswprint(wint_t);
int iswpunct(wint_t);
int iswspace(wint_t);
int iswupper(wint_t);
int iswxdigit(wint_t);
wctype_t wctype(const char *);
int iswctype(wint_t, wctype_t);

wint_t towlower(wint_t);
wint_t towupper(wint_t);
wctrans_t wctrans(const char *);
wint_t towctrans(wint_t, wctrans_t);

__XTC_END_C

#if __XTC_EXTENSIONS
#include <xlocale.h>
#endif

#endif
