/* No include guard: IRIX's <sys/types.h> comes here first, too early for <sys/time.h>. */
#include <xtc/prelude.h>

#include_next <sys/select.h>

/* IRIX leaves struct timeval and select to that header. */
#ifndef __XTC_READING_TYPES
#include <signal.h>
/* From within that header, gnulib's wrapper of it would rename its functions too early. */
#ifndef __XTC_SYS_TIME_H
#include <sys/time.h>
#endif

__XTC_BEGIN_C
struct timespec;
int pselect(int, fd_set *, fd_set *, fd_set *, const struct timespec *, const sigset_t *);
__XTC_END_C
#endif
