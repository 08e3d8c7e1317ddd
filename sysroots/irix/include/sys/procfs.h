/* The names that gnulib expects of /proc. IRIX's layouts and numbers are not known, so these
   requests are ones that no device has: they fail, and gnulib does without. */
#ifndef __IRIX_SYS_PROCFS_H
#define __IRIX_SYS_PROCFS_H

#include <sys/ioctl.h>

#define PIOCPSINFO 0x7801
#define PIOCNMAP 0x7802
#define PIOCMAP 0x7803

#define MA_READ 0x1
#define MA_WRITE 0x2
#define MA_EXEC 0x4

typedef struct {
  char pr_fname[32];
} prpsinfo_t;

typedef struct {
  char *pr_vaddr;
  size_t pr_size;
  unsigned long pr_mflags;
} prmap_t;

#endif
