// The machine, its limits and its scheduler.
#include <sched.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/utsname.h>
#include <unistd.h>

#include "translate.h"

ASSERT_SAME(PRIO_PGRP);
ASSERT_SAME(PRIO_USER);

FORWARD(gethostname, sched_yield)
SERVE(int, getpriority, int kind, int id) { return getpriority(kind, id); }
SERVE(int, setpriority, int kind, int id, int nice) { return setpriority(kind, id, nice); }

static constexpr Constant policies[] = {BOTH(SCHED_FIFO), BOTH(SCHED_RR), BOTH(SCHED_OTHER)};

SERVE(int, sched_get_priority_max, int policy) {
  return sched_get_priority_max(hostValue(policies, policy));
}

SERVE(int, sched_get_priority_min, int policy) {
  return sched_get_priority_min(hostValue(policies, policy));
}

SERVE(long, sysconf, int name) {
  static constexpr Constant names[] = {BOTH(_SC_ARG_MAX),
                                       BOTH(_SC_CHILD_MAX),
                                       BOTH(_SC_CLK_TCK),
                                       BOTH(_SC_NGROUPS_MAX),
                                       BOTH(_SC_OPEN_MAX),
                                       BOTH(_SC_PAGESIZE),
                                       {irix__SC_NPROC_CONF, _SC_NPROCESSORS_CONF},
                                       {irix__SC_NPROC_ONLN, _SC_NPROCESSORS_ONLN}};
  return sysconf(hostValue(names, name));
}

SERVE(size_t, confstr, int name, char *text, size_t room) {
  return name == irix__CS_PATH ? snprintf(text, room, "/usr/bin") + 1 : (errno = EINVAL, 0);
}

SERVE(int, uname, irix_utsname *irix) {
  constexpr bool wide = _MIPS_SIM == _ABI64;
  *irix = {};
  strcpy(irix->irix_sysname, wide ? "IRIX64" : "IRIX");
  strcpy(irix->irix_release, "6.5");
  strcpy(irix->irix_version, "irix-sim");
  strcpy(irix->irix_machine, wide ? "IP30" : "IP22");
  return gethostname(irix->irix_nodename, sizeof irix->irix_nodename);
}

static constexpr Constant resources[] = {
    BOTH(RLIMIT_CPU),  BOTH(RLIMIT_FSIZE),  BOTH(RLIMIT_DATA), BOTH(RLIMIT_STACK),
    BOTH(RLIMIT_CORE), BOTH(RLIMIT_NOFILE), BOTH(RLIMIT_AS),   BOTH(RLIMIT_RSS)};

SERVE(int, getrlimit, int resource, irix_rlimit *irix) {
  auto convert = [](rlim_t limit) -> irix_rlim_t {
    return limit < irix_RLIM_INFINITY ? limit : irix_RLIM_INFINITY;
  };
  rlimit host;
  if (getrlimit(hostValue(resources, resource), &host) != 0)
    return -1;
  *irix = {convert(host.rlim_cur), convert(host.rlim_max)};
  return 0;
}

SERVE(int, setrlimit, int resource, const irix_rlimit *irix) {
  auto convert = [](rlim_t limit) { return limit < irix_RLIM_INFINITY ? limit : RLIM_INFINITY; };
  rlimit host{convert(irix->irix_rlim_cur), convert(irix->irix_rlim_max)};
  return setrlimit(hostValue(resources, resource), &host);
}

SERVE(int, getrusage, int whose, irix_rusage *usage) {
  static constexpr Constant owners[] = {BOTH(RUSAGE_SELF), BOTH(RUSAGE_CHILDREN)};
  rusage host;
  if (getrusage(hostValue(owners, whose), &host) != 0)
    return -1;
  *usage = irixUsage(host);
  return 0;
}
