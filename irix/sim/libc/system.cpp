// The machine and its scheduler.
#include <sched.h>
#include <signal.h>
#include <stddef.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/utsname.h>
#include <unistd.h>

#include "translate.h"

ASSERT_SAME(PRIO_PGRP);
ASSERT_SAME(PRIO_USER);

FORWARD(getdomainname, gethostid, gethostname, sched_yield)

/// Even under root, a simulated program does not rename this machine.
SERVE(int, sethostname, const char *, int) { return fail(EPERM); }
SERVE(int, getpriority, int kind, int id) { return getpriority(kind, id); }
SERVE(int, setpriority, int kind, int id, int nice) { return setpriority(kind, id, nice); }

static constexpr Constant policies[] = {BOTH(SCHED_FIFO), BOTH(SCHED_RR), BOTH(SCHED_OTHER)};

SERVE(int, sched_get_priority_max, int policy) {
  return sched_get_priority_max(hostValue(policies, policy));
}

SERVE(int, sched_get_priority_min, int policy) {
  return sched_get_priority_min(hostValue(policies, policy));
}

#if irix___IRIX_LIBC_6_5
static sched_param *toHost(irix_sched_param *irix) { return sameLayout<sched_param>(irix); }
static const sched_param *toHost(const irix_sched_param *irix) {
  return sameLayout<const sched_param>(irix);
}

FORWARD(sched_getparam, sched_setparam)

SERVE(int, sched_getscheduler, int process) {
  int policy = sched_getscheduler(process);
  return policy < 0 ? policy : irixValue(policies, policy);
}

SERVE(int, sched_setscheduler, int process, int policy, const sched_param *schedule) {
  int previous = serve_sched_getscheduler(process);
  return sched_setscheduler(process, hostValue(policies, policy), schedule) ?: previous;
}

SERVE(int, sched_rr_get_interval, int process, irix_timespec *irix) {
  timespec host;
  return sched_rr_get_interval(process, &host) ?: (*irix = irixTime(host), 0);
}
#endif

SERVE_VARIADIC(ptrdiff_t, sysmp, int request, ...) {
  static constexpr Constant questions[] = {{irix_MP_NPROCS, _SC_NPROCESSORS_CONF},
                                           {irix_MP_NAPROCS, _SC_NPROCESSORS_ONLN},
                                           {irix_MP_PGSIZE, _SC_PAGESIZE}};
  ErrnoScope scope;
  return sysconf(hostValue(questions, request));
}

SERVE_VARIADIC(ptrdiff_t, prctl, unsigned request, ...) {
  ErrnoScope scope;
  rlimit stack;
  switch (request) {
  case irix_PR_MAXPROCS:
    return sysconf(_SC_CHILD_MAX);
  case irix_PR_MAXPPROCS:
    return sysconf(_SC_NPROCESSORS_ONLN);
  case irix_PR_GETSTACKSIZE:
    return getrlimit(RLIMIT_STACK, &stack) ?: stack.rlim_cur;
  case irix_PR_TERMCHILD:
    return prctl(PR_SET_PDEATHSIG, SIGHUP);
  case irix_PR_GETNSHARE:
    return 0;
  default:
    return fail(EINVAL);
  }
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

SERVE(int, sysinfo, int request, char *text, long room) {
  irix_utsname names;
  serve_uname(&names);
  const char *answers[] = {nullptr,
                           names.irix_sysname,
                           names.irix_nodename,
                           names.irix_release,
                           names.irix_version,
                           names.irix_machine,
                           "mips",
                           nullptr,
                           "sgi"};
  const char *answer = request > 0 && request <= irix_SI_HW_PROVIDER ? answers[request] : nullptr;
  return answer ? snprintf(text, room, "%s", answer) + 1 : fail(EINVAL);
}
