#include "death.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "helper.h"
#include "loader/rld.h"

static constexpr int dumpingCore[] = {SIGQUIT, SIGILL, SIGTRAP, SIGABRT, SIGFPE, SIGBUS, SIGSEGV};

void dieBy(int number) {
  handOverToXtc();
  explainFault();
  if (number == SIGILL)
    explainIllegalInstruction();
  signal(number, SIG_DFL);
  sigset_t set;
  sigemptyset(&set);
  sigaddset(&set, number);
  sigprocmask(SIG_UNBLOCK, &set, nullptr);
  // By name, because the host's numbers are not those of MIPS.
  char *const environment[] = {nullptr};
  execle("/bin/sh", "sh", "-c", "kill -s $0 $$", sigabbrev_np(number), nullptr, environment);
  raise(number);
  _exit(128 + number);
}

sighandler_t defaultAction(int signal) {
  for (int candidate : dumpingCore)
    if (candidate == signal)
      return dieBy;
  return SIG_DFL;
}

void installDefaultActions() {
  for (int number : dumpingCore)
    if (signal(number, dieBy) == SIG_IGN)
      signal(number, SIG_IGN);
}

void unsupported(const char *format, ...) {
  fflush(nullptr);
  va_list arguments;
  va_start(arguments, format);
  dprintf(STDERR_FILENO, "irix-sim: ");
  vdprintf(STDERR_FILENO, format, arguments);
  dprintf(STDERR_FILENO, "\n");
  va_end(arguments);
  dieBy(SIGABRT);
}
