#ifndef __XTC_GRP_H
#define __XTC_GRP_H

#include <xtc/prelude.h>

#include_next <grp.h>

/* IRIX declares these only in some modes. */
__XTC_BEGIN_C
int getgrgid_r(gid_t, struct group *, char *, size_t, struct group **);
int getgrnam_r(const char *, struct group *, char *, size_t, struct group **);

int getgrouplist(const char *, gid_t, gid_t *, int *);
__XTC_END_C

#endif
