/* IRIX's macros _E1 to _E6 collide with libc++'s template parameters. The _ISw* masks are built
 * from them, so they live on as enumerators, which a template parameter may shadow. */
#if defined(__cplusplus) && defined(_E1)
#ifndef __XTC_WIDE_MASKS_H
enum { __xtc_E1 = _E1, __xtc_E2 = _E2, __xtc_E3 = _E3 };
enum { __xtc_E4 = _E4, __xtc_E5 = _E5, __xtc_E6 = _E6 };
#endif

#undef _E1
#undef _E2
#undef _E3
#undef _E4
#undef _E5
#undef _E6

#ifndef __XTC_WIDE_MASKS_H
#define __XTC_WIDE_MASKS_H
enum { _E1 = __xtc_E1, _E2 = __xtc_E2, _E3 = __xtc_E3 };
enum { _E4 = __xtc_E4, _E5 = __xtc_E5, _E6 = __xtc_E6 };
#endif
#endif
