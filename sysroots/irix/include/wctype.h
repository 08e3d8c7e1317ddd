/* Classes of wide characters. */
#ifndef __IRIX_WCTYPE_H
#define __IRIX_WCTYPE_H

#include <internal/wint-type.h>

/* measured: a mask of classes */
typedef unsigned long wctype_t;

/* sourced (LLVM ports). IRIX leaks these classes of its own into every program, where they
   collide with the names of libc++'s template parameters. */
#define _E1 0x100
#define _E2 0x200
#define _E3 0x400
#define _E4 0x800
#define _E5 0x1000
#define _E6 0x2000

__IRIX_BEGIN_C

int iswalnum(wint_t);
int iswalpha(wint_t);
int iswcntrl(wint_t);
int iswctype(wint_t, wctype_t);
int iswdigit(wint_t);
int iswgraph(wint_t);
int iswlower(wint_t);
int iswprint(wint_t);
int iswpunct(wint_t);
int iswspace(wint_t);
int iswupper(wint_t);
int iswxdigit(wint_t);
wint_t towlower(wint_t);
wint_t towupper(wint_t);
wctype_t wctype(const char *);

__IRIX_END_C

#endif
