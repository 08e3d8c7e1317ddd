/* The hashing of passwords, by DES alone. */
#ifndef __IRIX_CRYPT_H
#define __IRIX_CRYPT_H

#include <internal/base.h>

__IRIX_BEGIN_C
char *crypt(const char *, const char *);
void encrypt(char *, int);
void setkey(const char *);
__IRIX_END_C

#endif
