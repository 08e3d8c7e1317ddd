/* Files and processes. */
#ifndef __IRIX_UNISTD_H
#define __IRIX_UNISTD_H

#include <getopt.h>
#include <internal/options.h>
#include <internal/seek.h>
#include <sys/types.h>

#define STDIN_FILENO 0
#define STDOUT_FILENO 1
#define STDERR_FILENO 2

/* sourced (mogrix) */
#define F_OK 0
#define X_OK 1
#define W_OK 2
#define R_OK 4

/* measured */
#define F_ULOCK 0
#define F_LOCK 1
#define F_TLOCK 2
#define F_TEST 3
#define _CS_PATH 1

/* sourced (qemu-irix) */
#define _PC_LINK_MAX 1
#define _PC_MAX_CANON 2
#define _PC_MAX_INPUT 3
#define _PC_NAME_MAX 4
#define _PC_PATH_MAX 5
#define _PC_PIPE_BUF 6
#define _PC_CHOWN_RESTRICTED 7
#define _PC_NO_TRUNC 8
#define _PC_VDISABLE 9

/* sourced (Rust's libc) */
#define _PC_SYNC_IO 10
#define _PC_PRIO_IO 11
#define _PC_ASYNC_IO 64
#define _PC_FILESIZEBITS 67

__IRIX_BEGIN_C

extern char **environ;

int close(int);
int dup(int);
int dup2(int, int);
int fdatasync(int);
int fsync(int);
int ftruncate(int, off_t);
int ftruncate64(int, off64_t);
int isatty(int);
int lockf(int, int, off_t);
off_t lseek(int, off_t, int);
off64_t lseek64(int, off64_t, int);
int pipe(int[2]);
ssize_t pread(int, void *, size_t, off_t);
ssize_t pwrite(int, const void *, size_t, off_t);
ssize_t read(int, void *, size_t);
pid_t tcgetpgrp(int);
int tcsetpgrp(int, pid_t);
char *ttyname(int);
int ttyname_r(int, char *, size_t);
ssize_t write(int, const void *, size_t);

int access(const char *, int);
int chdir(const char *);
int chown(const char *, uid_t, gid_t);
int chroot(const char *);
int fchdir(int);
int fchown(int, uid_t, gid_t);
char *getcwd(char *, size_t);
int lchown(const char *, uid_t, gid_t);
int link(const char *, const char *);
int readlink(const char *, char *, size_t);
int rmdir(const char *);
int symlink(const char *, const char *);
void sync(void);
int truncate(const char *, off_t);
int unlink(const char *);

void _exit(int) __attribute__((__noreturn__));
int execl(const char *, const char *, ...);
int execle(const char *, const char *, ...);
int execlp(const char *, const char *, ...);
int execv(const char *, char *const *);
int execve(const char *, char *const *, char *const *);
int execvp(const char *, char *const *);
pid_t fork(void);
int nice(int);
int pthread_atfork(void (*)(void), void (*)(void), void (*)(void));

gid_t getegid(void);
uid_t geteuid(void);
gid_t getgid(void);
int getgroups(int, gid_t *);
char *getlogin(void);
int getlogin_r(char *, size_t);
char *getpass(const char *);
pid_t getpgid(pid_t);
pid_t getpgrp(void);
pid_t getpid(void);
pid_t getppid(void);
pid_t getsid(pid_t);
uid_t getuid(void);
int setegid(gid_t);
int seteuid(uid_t);
int setgid(gid_t);
int setpgid(pid_t, pid_t);
pid_t setpgrp(void);
int setregid(gid_t, gid_t);
int setreuid(uid_t, uid_t);
pid_t setsid(void);
int setuid(uid_t);

unsigned int alarm(unsigned int);
int pause(void);
unsigned int sleep(unsigned int);
int usleep(useconds_t);

size_t confstr(int, char *, size_t);
long fpathconf(int, int);
int getdtablesize(void);
int gethostname(char *, size_t);
int getpagesize(void);
long pathconf(const char *, int);
void swab(const void *, void *, ssize_t);
long sysconf(int);

int brk(void *);
char *crypt(const char *, const char *);
void encrypt(char *, int);
long gethostid(void);
char *getwd(char *);
void *sbrk(ssize_t);
useconds_t ualarm(useconds_t, useconds_t);

/* guessed: the number of a project has 64 bits */
typedef __int64_t prid_t;

#if _SGIAPI
int newarraysess(void);
int setprid(prid_t);
char *_getpty(int *, int, mode_t, int);
int getdomainname(char *, int);
int getdtablehi(void);
int sethostname(const char *, int);
long sginap(long);
#endif
__IRIX_END_C

#endif
