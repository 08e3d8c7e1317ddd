/* The status of file systems. */
#ifndef __IRIX_SYS_STATVFS_H
#define __IRIX_SYS_STATVFS_H

#include <sys/types.h>

/* measured; sourced (qemu-irix, mogrix) for n32 and n64. The end has room to spare. */
struct statvfs {
  unsigned long f_bsize;
  unsigned long f_frsize;
  fsblkcnt_t f_blocks;
  fsblkcnt_t f_bfree;
  fsblkcnt_t f_bavail;
  fsfilcnt_t f_files;
  fsfilcnt_t f_ffree;
  fsfilcnt_t f_favail;
  unsigned long f_fsid;
  char f_basetype[16];
  unsigned long f_flag;
  unsigned long f_namemax;
  unsigned long __reserved[32];
};

/* sourced (Rust's libc) */
#define ST_RDONLY 1
#define ST_NOSUID 2

__IRIX_BEGIN_C

int fstatvfs(int, struct statvfs *);
int statvfs(const char *, struct statvfs *);

__IRIX_END_C

#endif
