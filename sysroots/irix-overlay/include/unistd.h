#ifndef __XTC_UNISTD_H
#define __XTC_UNISTD_H

#include <xtc/prelude.h>

#pragma push_macro("__XTC_ONLY_SHORT_OPTIONS")
#define __XTC_ONLY_SHORT_OPTIONS
#pragma push_macro("pread")
#pragma push_macro("pwrite")
#define pread __irix_pread
#define pwrite __irix_pwrite
#include_next <unistd.h>
#pragma pop_macro("pread")
#pragma pop_macro("pwrite")
#pragma pop_macro("__XTC_ONLY_SHORT_OPTIONS")

#if !defined(_SC_NPROCESSORS_ONLN) && defined(_SC_NPROC_ONLN)
#define _SC_NPROCESSORS_ONLN _SC_NPROC_ONLN
#endif
#if !defined(_SC_NPROCESSORS_CONF) && defined(_SC_NPROC_CONF)
#define _SC_NPROCESSORS_CONF _SC_NPROC_CONF
#endif

/* sysconf answers -1 to a name that it does not know, which for these means "no fixed size". */
#ifndef _SC_GETPW_R_SIZE_MAX
#define _SC_GETPW_R_SIZE_MAX 0x7870
#endif
#ifndef _SC_GETGR_R_SIZE_MAX
#define _SC_GETGR_R_SIZE_MAX 0x7871
#endif

__XTC_BEGIN_C

extern char **environ;

void _exit(int) __XTC_NORETURN;
int getentropy(void *, size_t);
ssize_t pread(int, void *, size_t, off_t) __XTC_WRAPPED(pread);
ssize_t pwrite(int, const void *, size_t, off_t) __XTC_WRAPPED(pwrite);
pid_t vfork(void) __attribute__((__returns_twice__));

/* POSIX has adopted these since, but asking IRIX for POSIX hides them. */
#if !_SGIAPI
int fchdir(int);
int fchown(int, uid_t, gid_t);
int fdatasync(int);
int gethostname(char *, size_t);
pid_t getpgid(pid_t);
pid_t getsid(pid_t);
int lchown(const char *, uid_t, gid_t);
int readlink(const char *, char *, size_t);
int setegid(gid_t);
int seteuid(uid_t);
int symlink(const char *, const char *);
int truncate(const char *, off_t);
int usleep(unsigned int);
#endif

__XTC_END_C

#endif
