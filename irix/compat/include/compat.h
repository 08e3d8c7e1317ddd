// What every part of the compatibility library shares.
#pragma once

// Marks a libc function. Weak, so that a program's own definition wins. Hidden, so that each
// object keeps its own copy and SGI's libraries keep the functions that they were built against.
#define XTC_API __attribute__((weak, visibility("hidden")))

// Marks a function whose state must be one per process: rld binds everyone to the first copy.
#define XTC_SHARED __attribute__((weak, visibility("default")))

// Gives a wrapped function its plain name too, which is what configure scripts try to link.
#define XTC_PLAIN_NAME(name)                                                                       \
  XTC_API __typeof__(name) plain_##name __asm__(#name) __attribute__((alias("__xtc_" #name)));

// Declares libc's function behind a wrapped name, as libc_NAME.
#define XTC_LIBC(name) __typeof__(name) libc_##name __asm__(#name)

// Sets the global errno and the calling thread's, as libc does.
void __xtc_set_errno(int number);

// The calling thread's errno.
int __xtc_errno(void);

// Sets errno and returns -1.
static inline int xtc_fail(int number) {
  __xtc_set_errno(number);
  return -1;
}
