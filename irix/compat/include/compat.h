// What every part of the compatibility library shares.
#pragma once

// Marks a libc function. Weak, so that a program's own definition wins. Hidden, so that each
// object keeps its own copy and SGI's libraries keep the functions that they were built against.
#define XTC_API __attribute__((weak, visibility("hidden")))

// Marks a function whose state must be one per process: rld binds everyone to the first copy.
#define XTC_SHARED __attribute__((weak, visibility("default")))

// Sets the global errno and the calling thread's, as libc does.
void __xtc_set_errno(int number);

// The calling thread's errno.
int __xtc_errno(void);

// Sets errno and returns -1.
static inline int xtc_fail(int number) {
  __xtc_set_errno(number);
  return -1;
}
