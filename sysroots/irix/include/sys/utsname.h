/* The name of the system. */
#ifndef __IRIX_SYS_UTSNAME_H
#define __IRIX_SYS_UTSNAME_H

#include <internal/base.h>

/* measured; sourced (qemu-irix) for n32 and n64, and for the reserved part */
struct utsname {
  char sysname[257];
  char nodename[257];
  char release[257];
  char version[257];
  char machine[257];
  char __reserved[8][257];
};

__IRIX_BEGIN_C

int uname(struct utsname *);

__IRIX_END_C

#endif
