/* Walking a tree of files. */
#ifndef __IRIX_FTW_H
#define __IRIX_FTW_H

#include <sys/stat.h>

/* measured */
#define FTW_F 0
#define FTW_D 1
#define FTW_DNR 2
#define FTW_NS 3
#define FTW_SL 4
#define FTW_DP 6
#define FTW_SLN 7

#define FTW_PHYS 0x1
#define FTW_MOUNT 0x2
#define FTW_CHDIR 0x4
#define FTW_DEPTH 0x8

struct FTW {
  int __reserved;
  int base;
  int level;
};

__IRIX_BEGIN_C
int ftw(const char *, int (*)(const char *, const struct stat *, int), int);
int nftw(const char *, int (*)(const char *, const struct stat *, int, struct FTW *), int, int);
__IRIX_END_C

#endif
