/* The string functions of BSD. */
#ifndef __IRIX_STRINGS_H
#define __IRIX_STRINGS_H

#include <internal/base.h>

__IRIX_BEGIN_C

int bcmp(const void *, const void *, size_t);
void bcopy(const void *, void *, size_t);
void bzero(void *, size_t);
int ffs(int);
char *index(const char *, int);
char *rindex(const char *, int);
int strcasecmp(const char *, const char *);
int strncasecmp(const char *, const char *, size_t);

__IRIX_END_C

#endif
