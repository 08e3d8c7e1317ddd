/* Converting between character sets, which have names of IRIX's own, such as ISO8859-1. */
#ifndef __IRIX_ICONV_H
#define __IRIX_ICONV_H

#include <internal/base.h>

typedef void *iconv_t;

__IRIX_BEGIN_C
size_t iconv(iconv_t, char **, size_t *, char **, size_t *);
int iconv_close(iconv_t);
iconv_t iconv_open(const char *, const char *);
__IRIX_END_C

#endif
