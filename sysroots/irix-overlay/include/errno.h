#ifndef __XTC_ERRNO_H
#define __XTC_ERRNO_H

#include <xtc/prelude.h>

#include_next <errno.h>

/* IRIX has a global errno as well as one for each thread, and picks by feature macros. Files that
 * picked differently would not see each other's value. Without libpthread the two are one. */
#ifndef __ASSEMBLER__
__XTC_BEGIN_C
int *__oserror(void);
__XTC_END_C
#undef errno
#define errno (*__oserror())
#endif

/* IRIX's own numbers stop at 1700. No system call returns these. */
#ifndef EOWNERDEAD
#define EOWNERDEAD 1701
#endif
#ifndef ENOTRECOVERABLE
#define ENOTRECOVERABLE 1702
#endif
#ifndef ELAST
#define ELAST 1702
#endif

#endif
