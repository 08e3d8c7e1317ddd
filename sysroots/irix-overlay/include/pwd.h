#ifndef __XTC_PWD_H
#define __XTC_PWD_H

#include <xtc/prelude.h>

#include_next <pwd.h>

/* IRIX declares these only in some modes. */
__XTC_BEGIN_C
int getpwnam_r(const char *, struct passwd *, char *, size_t, struct passwd **);
int getpwuid_r(uid_t, struct passwd *, char *, size_t, struct passwd **);
__XTC_END_C

#endif
