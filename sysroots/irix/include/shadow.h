/* Hashed passwords. */
#ifndef __IRIX_SHADOW_H
#define __IRIX_SHADOW_H

#include <stdio.h>

#define SHADOW "/etc/shadow"

/* measured */
struct spwd {
  char *sp_namp;
  char *sp_pwdp;
  long sp_lstchg;
  long sp_min;
  long sp_max;
  long sp_warn;
  long sp_inact;
  long sp_expire;
  unsigned long sp_flag;
};

__IRIX_BEGIN_C
void endspent(void);
struct spwd *fgetspent(FILE *);
struct spwd *getspent(void);
struct spwd *getspnam(const char *);
void setspent(void);
__IRIX_END_C

#endif
