/* Opening and controlling files. IRIX has no openat, O_CLOEXEC, O_DIRECTORY or O_NOFOLLOW. */
#ifndef __IRIX_FCNTL_H
#define __IRIX_FCNTL_H

#include <internal/seek.h>
#include <sys/stat.h>

/* sourced (qemu-irix, mogrix, Rust's libc) */
#define O_RDONLY 0
#define O_WRONLY 1
#define O_RDWR 2
#define O_ACCMODE 3
#define O_NDELAY 0x4
#define O_APPEND 0x8
#define O_SYNC 0x10
#define O_DSYNC 0x20
#define O_RSYNC 0x40
#define O_NONBLOCK 0x80
#define O_CREAT 0x100
#define O_TRUNC 0x200
#define O_EXCL 0x400
#define O_NOCTTY 0x800

#define FNDELAY O_NDELAY
#define FNONBLOCK O_NONBLOCK
#define FAPPEND O_APPEND

#define F_DUPFD 0
#define F_GETFD 1
#define F_SETFD 2
#define F_GETFL 3
#define F_SETFL 4
#define F_SETLK 6
#define F_SETLKW 7
#define F_GETLK 14
#define F_GETOWN 23
#define F_SETOWN 24
#define FD_CLOEXEC 1

#define F_RDLCK 1
#define F_WRLCK 2
#define F_UNLCK 3

struct flock {
  short l_type;
  short l_whence;
  off_t l_start;
  off_t l_len;
  long l_sysid;
  pid_t l_pid;
  long __reserved[4];
};

__IRIX_BEGIN_C

int creat(const char *, mode_t);
int fcntl(int, int, ...);
int open(const char *, int, ...);

__IRIX_END_C

#endif
