/* Macros in front of the functions, with short names for the classes. */
#ifndef _MOCK_CTYPE_H
#define _MOCK_CTYPE_H

#include <core/ctype.h>

#define _U 0x01
#define _L 0x02
#define _N 0x04
#define _S 0x08
#define _P 0x10
#define _C 0x20
#define _B 0x40
#define _X 0x80
#define isalpha(c) (__ctype[(c) + 1] & (_U | _L))
#define isdigit(c) (__ctype[(c) + 1] & _N)
#define isspace(c) (__ctype[(c) + 1] & _S)
#define isupper(c) (__ctype[(c) + 1] & _U)
#if MOCK_LATE && defined(__c99)
#define isblank(c) ((c) == ' ' || (c) == '\t')
#endif

#endif
