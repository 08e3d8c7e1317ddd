/* Users. */
#ifndef __IRIX_PWD_H
#define __IRIX_PWD_H

#include <sys/types.h>

/* measured; mogrix agrees for n32 */
struct passwd {
  char *pw_name;
  char *pw_passwd;
  uid_t pw_uid;
  gid_t pw_gid;
  char *pw_age;
  char *pw_comment;
  char *pw_gecos;
  char *pw_dir;
  char *pw_shell;
};

__IRIX_BEGIN_C

void endpwent(void);
struct passwd *getpwent(void);
struct passwd *getpwnam(const char *);
struct passwd *getpwuid(uid_t);
void setpwent(void);

/* The older libc has these names, but they only return ENOSYS. */
#if __IRIX_LIBC_6_5
int getpwnam_r(const char *, struct passwd *, char *, size_t, struct passwd **);
int getpwuid_r(uid_t, struct passwd *, char *, size_t, struct passwd **);
#endif

__IRIX_END_C

#endif
