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

#include <xtc/options.h>

__XTC_BEGIN_C

extern char **environ;

void _exit(int) __XTC_NORETURN;
int getentropy(void *, size_t);
ssize_t pread(int, void *, size_t, off_t) __XTC_WRAPPED(pread);
ssize_t pwrite(int, const void *, size_t, off_t) __XTC_WRAPPED(pwrite);
pid_t vfork(void) __attribute__((__returns_twice__));
char *getcwd(char *, size_t) __XTC_WRAPPED(getcwd);
long sysconf(int) __XTC_WRAPPED(sysconf);

int faccessat(int, const char *, int, int);
int fchownat(int, const char *, uid_t, gid_t, int);
int linkat(int, const char *, int, const char *, int);
ssize_t readlinkat(int, const char *__restrict, char *__restrict, size_t);
int symlinkat(const char *, int, const char *);
int unlinkat(int, const char *, int);

#if __XTC_EXTENSIONS
int daemon(int, int);
int dup3(int, int, int);
int pipe2(int[2], int);
#endif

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
