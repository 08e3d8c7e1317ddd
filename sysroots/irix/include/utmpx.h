/* The long record of who is logged in. */
#ifndef __IRIX_UTMPX_H
#define __IRIX_UTMPX_H

#include <internal/timeval.h>
#include <utmp.h>

#define UTMPX_FILE "/var/adm/utmpx"
#define WTMPX_FILE "/var/adm/wtmpx"

/* measured: 372 bytes. It is the format of a file, so its time is 8 bytes wide in n64 too. */
struct utmpx {
  char ut_user[32];
  char ut_id[4];
  char ut_line[32];
  pid_t ut_pid;
  short ut_type;
  struct exit_status ut_exit;
#if _MIPS_SZLONG == 64
  struct {
    time_t tv_sec;
    int tv_usec;
  } ut_tv;
#else
  struct timeval ut_tv;
#endif
  int ut_session;
  int __reserved[5];
  short ut_syslen;
  char ut_host[257];
};
#define ut_xtime ut_tv.tv_sec

__IRIX_BEGIN_C
void endutxent(void);
void getutmp(const struct utmpx *, struct utmp *);
void getutmpx(const struct utmp *, struct utmpx *);
struct utmpx *getutxent(void);
struct utmpx *getutxid(const struct utmpx *);
struct utmpx *getutxline(const struct utmpx *);
struct utmpx *pututxline(const struct utmpx *);
void setutxent(void);
void updwtmpx(const char *, struct utmpx *);
int utmpxname(const char *);
__IRIX_END_C

#endif
