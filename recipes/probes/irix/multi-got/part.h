#include <stdio.h>

extern int in_program, preempted;
extern int absent __attribute__((weak));
extern int absent_hidden __attribute__((weak, visibility("hidden")));

#if _MIPS_SIM == _ABI64
#define GP_RELATIVE ".gpdword "
#else
#define GP_RELATIVE ".gpword "
#endif

/* The distance from this file's _gp to `anchor`. It differs between files only if their GOTs do. */
#define GP_OFFSET(name, anchor)                                                                    \
  extern const long name __attribute__((visibility("hidden")));                                    \
  __asm__(".pushsection .data; .balign 8; .globl " #name "; " #name ":" GP_RELATIVE #anchor        \
          "; .popsection")

/* A function that uses one GOT entry of each kind: page, local, global and imported. */
#define PART(name, n)                                                                              \
  static volatile int name##_static = n + 1;                                                       \
  __attribute__((visibility("hidden"))) int name##_hidden = n + 2;                                 \
  int name##_global = n + 3;                                                                       \
  void name(void) {                                                                                \
    printf("%s: %d %d %d, program %d, preempted %d, absent %lu %lu\n", #name, name##_static,       \
           name##_hidden, name##_global, in_program, preempted, (unsigned long)&absent,            \
           (unsigned long)&absent_hidden);                                                         \
  }
