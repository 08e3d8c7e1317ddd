/* No include guard: IRIX's <sys/types.h> comes here first, too early for <sys/time.h>. */
#include <xtc/prelude.h>

#include_next <sys/select.h>

/* IRIX leaves struct timeval and select to that header. */
#ifndef __XTC_READING_TYPES
#include <sys/time.h>
#endif
