/* The short record of who is logged in. */
#ifndef __IRIX_UTMP_H
#define __IRIX_UTMP_H

#include <sys/types.h>

#define UTMP_FILE "/var/adm/utmp"
#define WTMP_FILE "/var/adm/wtmp"

/* measured: the layout, and that getutid tells these kinds apart */
#define EMPTY 0
#define RUN_LVL 1
#define BOOT_TIME 2
#define OLD_TIME 3
#define NEW_TIME 4
#define INIT_PROCESS 5
#define LOGIN_PROCESS 6
#define USER_PROCESS 7
#define DEAD_PROCESS 8
#define ACCOUNTING 9

struct exit_status {
  short e_termination;
  short e_exit;
};

struct utmp {
  char ut_user[8];
  char ut_id[4];
  char ut_line[12];
  short ut_pid;
  short ut_type;
  struct exit_status ut_exit;
  time_t ut_time;
};
#define ut_name ut_user

__IRIX_BEGIN_C
void endutent(void);
struct utmp *getutent(void);
struct utmp *getutid(const struct utmp *);
struct utmp *getutline(const struct utmp *);
struct utmp *pututline(const struct utmp *);
void setutent(void);
int utmpname(const char *);
__IRIX_END_C

#endif
