// This process, its environment and its children.
#include "process.h"

#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cancellation.h"
#include "death.h"
#include "loader/rld.h"
#include "signals.h"
#include "translate.h"

FORWARD(_exit, fork, getegid, getenv, geteuid, getgid, getlogin, getpgid, getpgrp, getpid, getppid,
        getsid, getuid, nice, putenv, setegid, seteuid, setgid, setpgid, setsid, setuid, system)

/// As in System V, this starts a session.
SERVE(int, setpgrp) { return setsid(), getpgrp(); }

SERVE_ADDRESS(environ, &environ)
SERVE_ADDRESS(_environ, &environ)

/// As many as SGI's libc has room for.
static void (*exitHandlers[37])();
static size_t exitHandlerCount;

SERVE(int, atexit, void (*handler)()) {
  if (exitHandlerCount == sizeof exitHandlers / sizeof *exitHandlers)
    return -1;
  exitHandlers[exitHandlerCount++] = handler;
  return 0;
}

void exitProgram(int status) {
  while (exitHandlerCount)
    exitHandlers[--exitHandlerCount]();
  runFinalisers();
  exit(status);
}

SERVE_AS(exit, irix_exit, exitProgram)

SERVE(void, abort) {
  raise(SIGABRT);
  // A handler has returned, or the signal is ignored or blocked.
  struct sigaction action = defaultAction(SIGABRT);
  sigaction(SIGABRT, &action, nullptr);
  abort();
}

SERVE(void, __assert, const char *condition, const char *file, int line) {
  fprintf(stderr, "Assertion failed: %s, file %s, line %d, pid %d\n", condition, file, line,
          getpid());
  serve_abort();
}

static int waitFor(int process, int *status, int options, rusage *usage) {
  static constexpr Constant known[] = {BOTH(WNOHANG), BOTH(WUNTRACED), BOTH(WCONTINUED)};
  CancellationPoint point;
  int host, child = wait4(process, &host, hostFlags(known, options), usage);
  // The layout is the same, but for the numbers of real-time signals.
  if (child > 0 && status)
    *status = WIFSIGNALED(host) ? irixSignal(WTERMSIG(host)) | WCOREDUMP(host) : host;
  return child;
}

SERVE(int, wait, int *status) { return waitFor(-1, status, 0, nullptr); }

SERVE(int, waitpid, int process, int *status, int options) {
  return waitFor(process, status, options, nullptr);
}

SERVE(int, wait3, int *status, int options, irix_rusage *usage) {
  rusage host;
  int child = waitFor(-1, status, options, &host);
  if (child > 0 && usage)
    *usage = irixUsage(host);
  return child;
}

SERVE(int, waitid, irix_idtype_t kind, int id, irix_siginfo_t *details, int options) {
  static constexpr Constant kinds[] = {BOTH(P_PID), BOTH(P_PGID), BOTH(P_ALL)};
  static constexpr Constant known[] = {BOTH(WEXITED), BOTH(WSTOPPED), BOTH(WCONTINUED),
                                       BOTH(WNOHANG), BOTH(WNOWAIT)};
  siginfo_t host = {};
  CancellationPoint point;
  if (waitid(idtype_t(hostValue(kinds, kind)), id, &host, hostFlags(known, options)) != 0)
    return -1;
  return *details = host.si_pid ? irixDetails(host) : irix_siginfo_t{}, 0;
}

FORWARD(getsubopt)

SERVE_ADDRESS(optarg, &optarg)
SERVE_ADDRESS(opterr, &opterr)
SERVE_ADDRESS(optind, &optind)
SERVE_ADDRESS(optopt, &optopt)

/// The "+" stops glibc from looking for options beyond the first operand.
SERVE(int, getopt, int count, char *const *arguments, const char *options) {
  char *inOrder = static_cast<char *>(alloca(strlen(options) + 2));
  stpcpy(stpcpy(inOrder, "+"), options);
  return getopt(count, arguments, inOrder);
}
