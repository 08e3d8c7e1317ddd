/* No include guard: each inclusion must see the current NDEBUG. */
#include_next <assert.h>

#if !defined(__cplusplus) && !defined(static_assert) && defined(__STDC_VERSION__)
#if __STDC_VERSION__ >= 201112L && __STDC_VERSION__ < 202311L
#define static_assert _Static_assert
#endif
#endif
