/* Clean-up handlers, for a sysroot that has none. The destructor of a key runs them. */
#ifndef __XTC_XTC_CLEANUP_H
#define __XTC_XTC_CLEANUP_H

__XTC_BEGIN_C
struct __xtc_cleanup {
  struct __xtc_cleanup *__outer;
  void (*__function)(void *);
  void *__argument;
  int __run;
};

void __xtc_push_cleanup(struct __xtc_cleanup *, void (*)(void *), void *);
void __xtc_pop_cleanup(struct __xtc_cleanup *);
__XTC_END_C

/* The attribute also runs the handler when an exception passes. */
/* clang-format off */
#define pthread_cleanup_push(function, argument) \
  do { \
    struct __xtc_cleanup __handler __attribute__((__cleanup__(__xtc_pop_cleanup))); \
    __xtc_push_cleanup(&__handler, function, argument); \
    {
#define pthread_cleanup_pop(run) \
      (void)0; \
    } \
    __handler.__run = (run); \
  } while (0)
/* clang-format on */

#endif
