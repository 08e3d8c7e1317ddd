/* The status of a file system, as System V had it before statvfs. */
#ifndef __IRIX_SYS_STATFS_H
#define __IRIX_SYS_STATFS_H

#include <sys/types.h>

/* sourced (qemu-irix, gnulib): the four arguments, and the members up to the counts.
   guessed: counts as wide as those of statvfs */
struct statfs {
  short f_fstyp;
  long f_bsize;
  long f_frsize;
  blkcnt_t f_blocks;
  blkcnt_t f_bfree;
  blkcnt_t f_files;
  blkcnt_t f_ffree;
  char f_fname[6];
  char f_fpack[6];
};

__IRIX_BEGIN_C
int fstatfs(int, struct statfs *, int, int);
int statfs(const char *, struct statfs *, int, int);
__IRIX_END_C

#endif
