// For -fstack-protector. Each program and DLL has a guard of its own.

#include "overflow.h"

#include <ntsecapi.h>

// Without random bytes it is a zero, the ends of a line and EOF, at which most overruns stop.
UINT_PTR __stack_chk_guard = 0xff0a0d00;

// Before any other constructor, and so while no protected function of this module is running.
__attribute__((constructor(0))) static void choose_guard(void) {
  UINT_PTR random;
  // With a zero byte first, no string can reveal the guard or write over it unchanged.
  if (RtlGenRandom(&random, sizeof random))
    __stack_chk_guard = random << 8;
}

void __stack_chk_fail(void) { overflowed("a buffer on the stack has overflowed\r\n"); }
