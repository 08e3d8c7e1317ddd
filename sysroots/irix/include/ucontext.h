/* Switching between stacks. makecontext takes ss_sp for the top of the stack. */
#ifndef __IRIX_UCONTEXT_H
#define __IRIX_UCONTEXT_H

#include <sys/ucontext.h>

__IRIX_BEGIN_C
int getcontext(ucontext_t *) __attribute__((__returns_twice__));
void makecontext(ucontext_t *, void (*)(void), int, ...);
int setcontext(const ucontext_t *);
int swapcontext(ucontext_t *, const ucontext_t *);
__IRIX_END_C

#endif
