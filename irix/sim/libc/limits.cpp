// The limits of the system and of a process.
#include <limits.h>
#include <sys/resource.h>
#include <ulimit.h>
#include <unistd.h>

#include "process.h"
#include "translate.h"

/// What libc answers by itself. The values are those of SGI's o32 libc, or of its headers or
/// kernel.
static constexpr struct {
  int name;
  long value;
} fixedLimits[] = {{irix__SC_VERSION, irix__POSIX_VERSION},
                   {irix__SC_PASS_MAX, 32},
                   {irix__SC_AUDIT, 0},
                   {irix__SC_LOGNAME_MAX, 8},
                   {irix__SC_TZNAME_MAX, 8},
                   {irix__SC_RTSIG_MAX, 16},
                   {irix__SC_DELAYTIMER_MAX, INT_MAX},
                   {irix__SC_ARG_MAX, argumentLimit},
                   {irix__SC_MQ_OPEN_MAX, irix__POSIX_MQ_OPEN_MAX},
                   {irix__SC_MQ_PRIO_MAX, 32768},
                   {irix__SC_SEM_NSEMS_MAX, irix__POSIX_SEM_NSEMS_MAX},
                   {irix__SC_SEM_VALUE_MAX, INT_MAX},
                   {irix__SC_TIMER_MAX, irix__POSIX_TIMER_MAX},
                   {irix__SC_AIO_LISTIO_MAX, 2048},
                   {irix__SC_AIO_MAX, 2048},
                   {irix__SC_AIO_PRIO_DELTA_MAX, 0},
                   {irix__SC_BC_BASE_MAX, 99},
                   {irix__SC_BC_DIM_MAX, 2048},
                   {irix__SC_BC_SCALE_MAX, 99},
                   {irix__SC_BC_STRING_MAX, 1000},
                   {irix__SC_COLL_WEIGHTS_MAX, 2},
                   {irix__SC_EXPR_NEST_MAX, 32},
                   {irix__SC_LINE_MAX, 2048},
                   {irix__SC_RE_DUP_MAX, 255},
                   {irix__SC_2_C_VERSION, 199209},
                   {irix__SC_IOV_MAX, irix_IOV_MAX},
                   {irix__SC_ATEXIT_MAX, 37},
                   {irix__SC_GETGR_R_SIZE_MAX, 1024},
                   {irix__SC_GETPW_R_SIZE_MAX, 1024},
                   {irix__SC_LOGIN_NAME_MAX, 9},
                   {irix__SC_THREAD_DESTRUCTOR_ITERATIONS, 4},
                   {irix__SC_THREAD_KEYS_MAX, irix_PTHREAD_KEYS_MAX},
                   {irix__SC_THREAD_STACK_MIN, 0},
                   {irix__SC_THREAD_THREADS_MAX, 64},
                   {irix__SC_TTY_NAME_MAX, 128}};

static constexpr int options[] = {irix__SC_JOB_CONTROL,
                                  irix__SC_SAVED_IDS,
                                  irix__SC_REALTIME_SIGNALS,
                                  irix__SC_FSYNC,
                                  irix__SC_MAPPED_FILES,
                                  irix__SC_MEMLOCK,
                                  irix__SC_MEMLOCK_RANGE,
                                  irix__SC_MEMORY_PROTECTION,
                                  irix__SC_MESSAGE_PASSING,
                                  irix__SC_PRIORITY_SCHEDULING,
                                  irix__SC_SEMAPHORES,
                                  irix__SC_SHARED_MEMORY_OBJECTS,
                                  irix__SC_SYNCHRONIZED_IO,
                                  irix__SC_TIMERS,
                                  irix__SC_ASYNCHRONOUS_IO,
                                  irix__SC_XOPEN_SHM,
                                  irix__SC_XOPEN_CRYPT,
                                  irix__SC_2_C_BIND,
                                  irix__SC_2_C_DEV,
                                  irix__SC_2_FORT_DEV,
                                  irix__SC_2_FORT_RUN,
                                  irix__SC_2_LOCALEDEF,
                                  irix__SC_2_SW_DEV,
                                  irix__SC_2_UPE,
                                  irix__SC_2_CHAR_TERM,
                                  irix__SC_XOPEN_ENH_I18N,
                                  irix__SC_XOPEN_UNIX,
                                  irix__SC_THREADS,
                                  irix__SC_THREAD_ATTR_STACKADDR,
                                  irix__SC_THREAD_ATTR_STACKSIZE,
                                  irix__SC_THREAD_PRIORITY_SCHEDULING,
                                  irix__SC_THREAD_PRIO_INHERIT,
                                  irix__SC_THREAD_PRIO_PROTECT,
                                  irix__SC_THREAD_PROCESS_SHARED,
                                  irix__SC_THREAD_SAFE_FUNCTIONS};

SERVE(long, sysconf, int name) {
  static constexpr Constant hosts[] = {BOTH(_SC_CHILD_MAX),
                                       BOTH(_SC_CLK_TCK),
                                       BOTH(_SC_NGROUPS_MAX),
                                       BOTH(_SC_OPEN_MAX),
                                       BOTH(_SC_PAGESIZE),
                                       BOTH(_SC_SIGQUEUE_MAX),
                                       {irix__SC_STREAM_MAX, _SC_OPEN_MAX},
                                       {irix__SC_NPROC_CONF, _SC_NPROCESSORS_CONF},
                                       {irix__SC_NPROC_ONLN, _SC_NPROCESSORS_ONLN}};
  for (auto limit : fixedLimits)
    if (limit.name == name)
      return limit.value;
  for (int option : options)
    if (option == name)
      return 1;
  return sysconf(hostValue(hosts, name));
}

ASSERT_SAME(UL_GETFSIZE);
ASSERT_SAME(UL_SETFSIZE);
SERVE_VARIADIC(long, ulimit, int command, ...) {
  ErrnoScope scope;
  va_list arguments;
  va_start(arguments, command);
  long result = ulimit(command, va_arg(arguments, long));
  va_end(arguments);
  return result;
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
