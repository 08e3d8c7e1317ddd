#include "compat.h"

#include <stdarg.h>
#include <stdint.h>
#include <stdlib.h>
#include <ucontext.h>

XTC_LIBC(makecontext);

enum { MOST_ARGUMENTS = 8, ROOM_FOR_ARGUMENTS = 64 };

XTC_API void makecontext(ucontext_t *context, void (*function)(void), int count, ...) {
  if (count > MOST_ARGUMENTS)
    abort();
  long a[MOST_ARGUMENTS] = {0};
  va_list list;
  va_start(list, count);
  for (int i = 0; i < count; i++)
    a[i] = va_arg(list, long);
  va_end(list);

  // libc makes ss_sp the stack pointer, and an o32 function may write above that.
  stack_t stack = context->uc_stack;
  context->uc_stack.ss_sp =
      (void *)(((uintptr_t)stack.ss_sp + stack.ss_size - ROOM_FOR_ARGUMENTS) & -16);
  libc_makecontext(context, function, count, a[0], a[1], a[2], a[3], a[4], a[5], a[6], a[7]);
  context->uc_stack = stack;
}
