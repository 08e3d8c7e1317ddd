#ifndef __XTC_UCONTEXT_H
#define __XTC_UCONTEXT_H

#include <xtc/prelude.h>

#pragma push_macro("makecontext")
#define makecontext __irix_makecontext
#include_next <ucontext.h>
#pragma pop_macro("makecontext")
#include <signal.h>

__XTC_BEGIN_C
/* IRIX's takes ss_sp for the top of the stack. */
void makecontext(ucontext_t *, void (*)(void), int, ...) __XTC_WRAPPED(makecontext);
__XTC_END_C

#endif
