/* Finding files by a pattern. SGI's glob returns 0 when a wildcard matches nothing. */
#ifndef __IRIX_GLOB_H
#define __IRIX_GLOB_H

#include <sys/types.h>

/* measured */
#define GLOB_APPEND 0x1
#define GLOB_DOOFFS 0x2
#define GLOB_ERR 0x4
#define GLOB_MARK 0x8
#define GLOB_NOCHECK 0x10
#define GLOB_NOSORT 0x20
#define GLOB_NOESCAPE 0x40
#define GLOB_BRACE 0x80

#if __IRIX_LIBC_6_5
/* sourced (Rust's libc) */
#define GLOB_ABORTED (-2)
#define GLOB_NOSPACE (-3)
#define GLOB_NOMATCH (-4)
#else
/* measured, in the older libc. That of 6.5 may have the numbers above in o32 too. */
#define GLOB_NOMATCH (-2)
#define GLOB_NOSPACE (-3)
#define GLOB_ABORTED (-4)
#endif

/* measured: libc fills 24 bytes. The rest is room to spare. */
typedef struct {
  size_t gl_pathc;
  char **gl_pathv;
  size_t gl_offs;
  void *__reserved[13];
} glob_t;

__IRIX_BEGIN_C

int glob(const char *, int, int (*)(const char *, int), glob_t *);
void globfree(glob_t *);

__IRIX_END_C

#endif
