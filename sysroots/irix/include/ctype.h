/* Character classes. These are calls, so that no program depends on the layout of a table. */
#ifndef __IRIX_CTYPE_H
#define __IRIX_CTYPE_H

#include <internal/base.h>

/* measured. __ctype[c + 1] holds the classes of c. */
#define _ISupper 0x01
#define _ISlower 0x02
#define _ISdigit 0x04
#define _ISspace 0x08
#define _ISpunct 0x10
#define _IScntrl 0x20
#define _ISblank 0x40
#define _ISxdigit 0x80
#define _ISalpha (_ISupper | _ISlower)
#define _ISalnum (_ISalpha | _ISdigit)
#define _ISgraph (_ISalnum | _ISpunct)
#define _ISprint (_ISgraph | _ISblank)

__IRIX_BEGIN_C

extern unsigned char __ctype[];

int isalnum(int);
int isalpha(int);
int isascii(int);
int iscntrl(int);
int isdigit(int);
int isgraph(int);
int islower(int);
int isprint(int);
int ispunct(int);
int isspace(int);
int isupper(int);
int isxdigit(int);
int toascii(int);
int tolower(int);
int toupper(int);
int _tolower(int);
int _toupper(int);

#if __IRIX_LIBC_6_5
int isblank(int);
#endif

__IRIX_END_C

#endif
