/* Non-local jumps. */
#ifndef __IRIX_SETJMP_H
#define __IRIX_SETJMP_H

#include <internal/base.h>

/* measured: libc writes 108 and 316 bytes.
   guessed: for n32 and n64, sizes well beyond the registers and the context that they hold */
typedef __int64_t jmp_buf[64];
typedef __int64_t sigjmp_buf[192];

__IRIX_BEGIN_C

int setjmp(jmp_buf) __attribute__((__returns_twice__));
int _setjmp(jmp_buf) __attribute__((__returns_twice__));
int sigsetjmp(sigjmp_buf, int) __attribute__((__returns_twice__));
void longjmp(jmp_buf, int) __attribute__((__noreturn__));
void _longjmp(jmp_buf, int) __attribute__((__noreturn__));
void siglongjmp(sigjmp_buf, int) __attribute__((__noreturn__));

__IRIX_END_C

#define setjmp setjmp

#endif
