#ifndef __XTC_FCNTL_H
#define __XTC_FCNTL_H

#include <xtc/prelude.h>

#pragma push_macro("open")
#pragma push_macro("fcntl")
#define open __irix_open
#define fcntl __irix_fcntl
#include_next <fcntl.h>
#pragma pop_macro("open")
#pragma pop_macro("fcntl")

/* Bits and numbers that IRIX does not use. The wrappers take them out. */
#undef O_CLOEXEC
#undef O_NOFOLLOW
#undef O_DIRECTORY
#undef F_DUPFD_CLOEXEC
#define O_CLOEXEC 0x10000000
#define O_NOFOLLOW 0x20000000
#define O_DIRECTORY 0x40000000
#define F_DUPFD_CLOEXEC 0x7801

#define AT_FDCWD (-100)
#define AT_SYMLINK_NOFOLLOW 0x100
#define AT_REMOVEDIR 0x200
#define AT_SYMLINK_FOLLOW 0x400
#define AT_EACCESS 0x800

#define POSIX_FADV_NORMAL 0
#define POSIX_FADV_RANDOM 1
#define POSIX_FADV_SEQUENTIAL 2
#define POSIX_FADV_WILLNEED 3
#define POSIX_FADV_DONTNEED 4
#define POSIX_FADV_NOREUSE 5

__XTC_BEGIN_C
int fcntl(int, int, ...) __XTC_WRAPPED(fcntl);
int open(const char *, int, ...) __XTC_WRAPPED(open);
int openat(int, const char *, int, ...);
int posix_fadvise(int, off_t, off_t, int);
int posix_fallocate(int, off_t, off_t);
__XTC_END_C

#endif
