// POSIX takes ss_sp for the base of the stack. IRIX takes it for the top, and qemu-irix for the
// base.
#include "compat.h"

#include <signal.h>
#include <stdbool.h>
#include <stddef.h>

XTC_LIBC(sigaltstack);

// Whether the kernel says, some way down, that this is the alternate stack.
__attribute__((noinline)) static bool is_on_stack_below(void) {
  stack_t room[MINSIGSTKSZ / sizeof(stack_t)];
  return !libc_sigaltstack(NULL, room) && room->ss_flags & SS_ONSTACK;
}

// Offers the unused stack just below as a base. If that is taken for a top, nothing is on it.
__attribute__((noinline)) static bool takes_base(void) {
  stack_t previous,
      trial = {(char *)__builtin_frame_address(0) - MINSIGSTKSZ * 3 / 2, MINSIGSTKSZ, 0};
  if (libc_sigaltstack(&trial, &previous))
    return false;
  bool is_base = is_on_stack_below();
  libc_sigaltstack(&previous, NULL);
  return is_base;
}

static enum { UNKNOWN, BASE, TOP } end;

XTC_API int sigaltstack(const stack_t *wanted, stack_t *previous) {
  stack_t stack, current;
  if (libc_sigaltstack(NULL, &current))
    return -1;
  // On the alternate stack, the trial would be refused, but one of its ends is in sight.
  if (current.ss_flags & SS_ONSTACK)
    end = (char *)current.ss_sp < (char *)&stack ? BASE : TOP;
  else if (end == UNKNOWN)
    end = takes_base() ? BASE : TOP;

  if (wanted) {
    stack = *wanted;
    stack.ss_sp = (char *)stack.ss_sp + (end == TOP ? stack.ss_size : 0);
    if (libc_sigaltstack(&stack, NULL))
      return -1;
  }
  current.ss_sp = (char *)current.ss_sp - (end == TOP ? current.ss_size : 0);
  if (previous)
    *previous = current;
  return 0;
}
