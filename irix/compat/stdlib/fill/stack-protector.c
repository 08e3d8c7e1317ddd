// What -fstack-protector refers to. Each object has its own guard.
#include "compat.h"

#include <stdint.h>
#include <stdlib.h>
#include <sys/time.h>
#include <unistd.h>

XTC_API uintptr_t __stack_chk_guard = 0x000aff0d;

// This archive is linked last, so this runs first, before any protected frame of its object.
__attribute__((constructor)) static void choose_guard(void) {
  int saved = __xtc_errno();
  uintptr_t guard;
  if (getentropy(&guard, sizeof guard)) {
    // Early releases have no /dev/urandom. This still catches accidents.
    struct timeval now;
    gettimeofday(&now, NULL);
    guard = ((uintptr_t)now.tv_usec * 2654435761u) ^ now.tv_sec ^ getpid();
  }
  // The first byte is zero, which stops a string copy from writing past it unnoticed.
  __stack_chk_guard = guard & UINTPTR_MAX >> 8;
  __xtc_set_errno(saved);
}

XTC_API __attribute__((noreturn)) void __stack_chk_fail(void) {
  static const char message[] = "stack smashing detected\n";
  write(STDERR_FILENO, message, sizeof message - 1);
  abort();
}
