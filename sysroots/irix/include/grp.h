/* Groups. */
#ifndef __IRIX_GRP_H
#define __IRIX_GRP_H

#include <sys/types.h>

/* measured */
struct group {
  char *gr_name;
  char *gr_passwd;
  gid_t gr_gid;
  char **gr_mem;
};

__IRIX_BEGIN_C

void endgrent(void);
struct group *getgrent(void);
struct group *getgrgid(gid_t);
struct group *getgrnam(const char *);
int initgroups(const char *, gid_t);
void setgrent(void);
int setgroups(int, const gid_t *);

/* The older libc has these names, but they only return ENOSYS. */
#if __IRIX_LIBC_6_5
int getgrgid_r(gid_t, struct group *, char *, size_t, struct group **);
int getgrnam_r(const char *, struct group *, char *, size_t, struct group **);
#endif

__IRIX_END_C

#endif
