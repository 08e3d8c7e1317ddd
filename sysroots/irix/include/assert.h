/* Assertions. There is no guard, because NDEBUG counts anew at each inclusion. */
#include <internal/base.h>

__IRIX_BEGIN_C

/* measured: the expression, the file and the line */
void __assert(const char *, const char *, int) __attribute__((__noreturn__));

__IRIX_END_C

#undef assert
#ifdef NDEBUG
#define assert(condition) ((void)0)
#else
#define assert(condition) ((condition) ? (void)0 : __assert(#condition, __FILE__, __LINE__))
#endif
