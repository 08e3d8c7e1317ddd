#include <crypt.h>
#include <fcntl.h>
#include <fmtmsg.h>
#include <ftw.h>
#include <ieeefp.h>
#include <ndbm.h>
#include <search.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/sysmacros.h>
#include <sys/sysmp.h>
#include <ucontext.h>
#include <unistd.h>
#include <utmpx.h>

static int visit(const char *path, const struct stat *status, int kind, struct FTW *place) {
  printf("%s at %d: %d %d\n", path + place->base, place->level, kind == FTW_DP,
         kind == FTW_SL && S_ISLNK(status->st_mode));
  return 0;
}

static void use_records(void) {
  fclose(fopen("who", "w"));
  fclose(fopen("whox", "w"));
  utmpxname("whox");
  struct utmpx record = {.ut_user = "someone",
                         .ut_id = "q1",
                         .ut_line = "ttyq1",
                         .ut_type = USER_PROCESS,
                         .ut_host = "far"};
  updwtmpx("whox", &record);
  record.ut_type = DEAD_PROCESS;
  const struct utmpx *found = getutxid(&record);
  printf("login %s %s\n", found ? found->ut_user : "none", found ? found->ut_host : "");
  endutxent();
}

static void use_tables(void) {
  DBM *database = dbm_open("data", O_RDWR | O_CREAT, 0600);
  datum key = {"key", 3};
  printf("stored %d", dbm_store(database, key, (datum){"old", 4}, DBM_INSERT));
  printf(" %d", dbm_store(database, key, (datum){"not", 4}, DBM_INSERT));
  dbm_store(database, key, (datum){"new", 4}, DBM_REPLACE);
  printf(" %s", (char *)dbm_fetch(database, key).dptr);
  printf(" %d\n", (int)dbm_firstkey(database).dsize);
  dbm_close(database);

  hcreate(4);
  hsearch((ENTRY){"name", "value"}, ENTER);
  printf("found %s %d\n", (char *)hsearch((ENTRY){"name", NULL}, FIND)->data,
         !hsearch((ENTRY){"other", NULL}, FIND));
}

static void handle(int number, siginfo_t *details, void *given) {
  const ucontext_t *context = given;
  char *interrupted = (char *)(long)context->uc_mcontext.gregs[CTX_SP];
  printf("context %d\n", details->si_signo == number && interrupted > (char *)&context &&
                             interrupted < (char *)&context + 65536);
}

int main(void) {
  mkdir("tree", 0777);
  symlink("nowhere", "tree/link");
  nftw("tree", visit, 4, FTW_PHYS | FTW_DEPTH);
  use_records();
  use_tables();
  sigaction(SIGUSR1, &(struct sigaction){.sa_sigaction = handle, .sa_flags = SA_SIGINFO}, NULL);
  raise(SIGUSR1);
  printf("held %d\n", sigset(SIGUSR2, SIG_HOLD) == SIG_DFL && sigset(SIGUSR2, SIG_IGN) == SIG_HOLD);
  printf("%s %s %d %d\n", crypt("secret", "ab"), l64a(a64l("zz")), fpclass(-0.0) == FP_NZERO,
         (int)minor(makedev(3, 70000)));
  char *end = sbrk(8192);
  printf("break %d\n", (char *)sbrk(0) - end == 8192 && !end[8191]);
  printf("processors %d\n", sysmp(MP_NAPROCS) == sysconf(_SC_NPROCESSORS_ONLN));
  fflush(stdout);
  dup2(STDOUT_FILENO, STDERR_FILENO);
  for (int severity = MM_HALT; severity <= MM_INFO; severity++)
    fmtmsg(MM_PRINT, "xtc:probe", severity, "text", MM_NULLACT, MM_NULLTAG);
  return 0;
}
