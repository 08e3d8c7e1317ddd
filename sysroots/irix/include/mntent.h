/* The tables of file systems. */
#ifndef __IRIX_MNTENT_H
#define __IRIX_MNTENT_H

#include <stdio.h>

#define MNTTAB "/etc/fstab"
#define MOUNTED "/etc/mtab"
#define MNTTYPE_IGNORE "ignore"
#define MNTTYPE_NFS "nfs"
#define MNTTYPE_SWAP "swap"
#define MNTOPT_RO "ro"
#define MNTOPT_RW "rw"
#define MNTOPT_NOSUID "nosuid"
#define MNTOPT_NOAUTO "noauto"

/* sourced (Rust's libc) */
struct mntent {
  char *mnt_fsname;
  char *mnt_dir;
  char *mnt_type;
  char *mnt_opts;
  int mnt_freq;
  int mnt_passno;
};

__IRIX_BEGIN_C
int addmntent(FILE *, struct mntent *);
int endmntent(FILE *);
struct mntent *getmntent(FILE *);
char *hasmntopt(const struct mntent *, const char *);
FILE *setmntent(const char *, const char *);
__IRIX_END_C

#endif
