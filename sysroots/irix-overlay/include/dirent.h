#ifndef __XTC_DIRENT_H
#define __XTC_DIRENT_H

#include <xtc/prelude.h>

#pragma push_macro("scandir")
#pragma push_macro("alphasort")
#define scandir __irix_scandir
#define alphasort __irix_alphasort
#include_next <dirent.h>
#pragma pop_macro("scandir")
#pragma pop_macro("alphasort")

#undef dirfd

__XTC_BEGIN_C
int dirfd(DIR *);
DIR *fdopendir(int);

/* IRIX's own, which it declares without const. */
int alphasort(const struct dirent **, const struct dirent **);
int scandir(const char *, struct dirent ***, int (*)(const struct dirent *),
            int (*)(const struct dirent **, const struct dirent **));
__XTC_END_C

#endif
