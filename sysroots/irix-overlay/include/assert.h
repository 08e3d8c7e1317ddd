/* Replaces the sysroot's header, whose include guard keeps it from seeing a later NDEBUG. */
#include <xtc/prelude.h>

__XTC_BEGIN_C
void __assert(const char *, const char *, int) __XTC_NORETURN;
__XTC_END_C

#undef assert
#ifdef NDEBUG
#define assert(...) ((void)0)
#else
#define assert(...) ((__VA_ARGS__) ? (void)0 : __assert(#__VA_ARGS__, __FILE__, __LINE__))
#endif

#if !defined(__cplusplus) && !defined(static_assert) && defined(__STDC_VERSION__)
#if __STDC_VERSION__ >= 201112L && __STDC_VERSION__ < 202311L
#define static_assert _Static_assert
#endif
#endif
