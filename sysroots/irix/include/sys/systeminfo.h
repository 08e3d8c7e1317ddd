/* Names of the system and the machine. */
#ifndef __IRIX_SYS_SYSTEMINFO_H
#define __IRIX_SYS_SYSTEMINFO_H

#include <internal/base.h>

/* sourced (qemu-irix) */
#define SI_SYSNAME 1
#define SI_HOSTNAME 2
#define SI_RELEASE 3
#define SI_VERSION 4
#define SI_MACHINE 5
#define SI_ARCHITECTURE 6
#define SI_HW_PROVIDER 8

__IRIX_BEGIN_C
int sysinfo(int, char *, long);
__IRIX_END_C

#endif
