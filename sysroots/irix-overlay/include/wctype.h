/* Replaces the sysroot's header, for the reasons that <wchar.h> gives. */
#ifndef __XTC_WCTYPE_H
#define __XTC_WCTYPE_H

#include <xtc/wint.h>

__XTC_BEGIN_C

typedef unsigned long wctype_t;
typedef int wctrans_t;

int iswalnum(wint_t) __XTC_WRAPPED(iswalnum);
int iswalpha(wint_t) __XTC_WRAPPED(iswalpha);
int iswblank(wint_t);
int iswcntrl(wint_t) __XTC_WRAPPED(iswcntrl);
int iswdigit(wint_t) __XTC_WRAPPED(iswdigit);
int iswgraph(wint_t) __XTC_WRAPPED(iswgraph);
int iswlower(wint_t) __XTC_WRAPPED(iswlower);
int iswprint(wint_t) __XTC_WRAPPED(iswprint);
int iswpunct(wint_t) __XTC_WRAPPED(iswpunct);
int iswspace(wint_t) __XTC_WRAPPED(iswspace);
int iswupper(wint_t) __XTC_WRAPPED(iswupper);
int iswxdigit(wint_t) __XTC_WRAPPED(iswxdigit);
wctype_t wctype(const char *) __XTC_WRAPPED(wctype);
int iswctype(wint_t, wctype_t) __XTC_WRAPPED(iswctype);

wint_t towlower(wint_t) __XTC_WRAPPED(towlower);
wint_t towupper(wint_t) __XTC_WRAPPED(towupper);
wctrans_t wctrans(const char *);
wint_t towctrans(wint_t, wctrans_t);

__XTC_END_C

#if __XTC_EXTENSIONS
#include <xlocale.h>
#endif

#endif
