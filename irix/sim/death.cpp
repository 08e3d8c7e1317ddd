#include "death.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "crash.h"
#include "helper.h"
#include "loader/rld.h"
#include "trace/trace.h"

static constexpr int dumpingCore[] = {SIGQUIT, SIGILL, SIGTRAP, SIGABRT, SIGFPE, SIGBUS, SIGSEGV};

alignas(16) static char spareBytes[1 << 16];
const stack_t spareStack = {.ss_sp = spareBytes, .ss_size = sizeof spareBytes, .ss_flags = 0};

[[noreturn]] static void die(int number, const char *crash) {
  traceUnfinished();
  if (number == SIGILL)
    explainIllegalInstruction();
  const rlimit noCore = {};
  setrlimit(RLIMIT_CORE, &noCore);
  signal(number, SIG_DFL);
  sigset_t set;
  sigemptyset(&set);
  sigaddset(&set, number);
  sigprocmask(SIG_UNBLOCK, &set, nullptr);
  // By name, because the host's numbers are not those of MIPS.
  const char *name = sigabbrev_np(number);
  char *const environment[] = {nullptr};
  if (crash)
    execle("/bin/sh", "sh", "-c", "[ -x \"$1\" ] && \"$1\" crash \"$2\" \"$3\" >&2; kill -s $0 $$",
           name, xtcPath, programPath(), crash, nullptr, environment);
  execle("/bin/sh", "sh", "-c", "kill -s $0 $$", name, nullptr, environment);
  raise(number);
  _exit(128 + number);
}

void dieBy(int number) {
  handOverToXtc();
  explainFault();
  die(number, nullptr);
}

static void dieOnSignal(int number, siginfo_t *details, void *context) {
  static int isDying;
  // The first thread to crash ends them all.
  while (__atomic_exchange_n(&isDying, 1, __ATOMIC_ACQUIRE))
    pause();
  handOverToXtc();
  const bool isLoading = explainFault();
  const char *wanted = getenv("XTC_BACKTRACE");
  const bool isWanted = xtcPath && !isLoading && !(wanted && strcmp(wanted, "0") == 0);
  die(number, isWanted ? describeCrash(*details, context) : nullptr);
}

struct sigaction defaultAction(int signal) {
  struct sigaction action = {};
  for (int candidate : dumpingCore)
    if (candidate == signal) {
      action.sa_sigaction = dieOnSignal;
      action.sa_flags = SA_SIGINFO | SA_ONSTACK;
      // A fault within the handler then ends the process.
      for (int each : dumpingCore)
        sigaddset(&action.sa_mask, each);
    }
  return action;
}

bool isDefault(const struct sigaction &action) { return action.sa_sigaction == dieOnSignal; }

void installDefaultActions() {
  sigaltstack(&spareStack, nullptr);
  for (int number : dumpingCore) {
    struct sigaction action = defaultAction(number), inherited;
    if (sigaction(number, nullptr, &inherited) == 0 && inherited.sa_handler != SIG_IGN)
      sigaction(number, &action, nullptr);
  }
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
