// This process, its environment and its children.
#include "process.h"

#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "death.h"
#include "loader/rld.h"
#include "signals.h"
#include "translate.h"

FORWARD(_exit, fork, getegid, getenv, geteuid, getgid, getlogin, getpgid, getpgrp, getpid, getppid,
        getsid, getuid, nice, putenv, setegid, seteuid, setgid, setpgid, setsid, setuid, system)

SERVE(int, getgroups, int room, irix_gid_t *groups) {
  static_assert(sizeof(irix_gid_t) == sizeof(gid_t));
  return getgroups(room, reinterpret_cast<gid_t *>(groups));
}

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
  dieBy(SIGABRT);
}

SERVE(void, __assert, const char *condition, const char *file, int line) {
  fprintf(stderr, "Assertion failed: %s, file %s, line %d, pid %d\n", condition, file, line,
          getpid());
  serve_abort();
}

SERVE(int, waitpid, int process, int *status, int options) {
  static constexpr Constant known[] = {BOTH(WNOHANG), BOTH(WUNTRACED), BOTH(WCONTINUED)};
  int host, child = waitpid(process, &host, hostFlags(known, options));
  // The layout is the same, but for the numbers of real-time signals.
  if (child > 0 && status)
    *status = WIFSIGNALED(host) ? irixSignal(WTERMSIG(host)) | WCOREDUMP(host) : host;
  return child;
}

SERVE(int, wait, int *status) { return serve_waitpid(-1, status, 0); }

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
