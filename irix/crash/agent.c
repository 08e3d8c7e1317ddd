// `xtc run` has rld load this library ahead of a program on a machine. If the program crashes, it
// adds the stack to the log that xtc reads. src/formats/crash.ts reads the lines.
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <ucontext.h>
#include <unistd.h>

#include "walk.h"

extern char **environ;

static const char *log_path;
static int log_file;
static pid_t own_process;

static void write_frame(uintptr_t address, const struct image *image,
                        const struct function *function) {
  char line[512];
  int size =
      sprintf(line, "xtc-frame %lx %.200s %lx %.200s\n",
              (unsigned long)(address - (image ? image->displacement : 0)),
              function->name ? function->name : "-", (unsigned long)(image ? image->mark : 0),
              image && image->soname ? image->soname : "");
  write(log_file, line, (size_t)size);
}

/// SGI's abort installs the handler again without SA_SIGINFO. It then gets a small code in place
/// of the details, and a context of the older kind.
static bool has_details(const siginfo_t *details) { return (uintptr_t)details >= 4096; }

static struct registers registers_in(const siginfo_t *details, const void *context) {
  if (!has_details(details)) {
    const struct sigcontext *old = context;
    return (struct registers){old->sc_pc, old->sc_regs[29], old->sc_regs[30], old->sc_regs[31]};
  }
  const greg_t *saved = ((const ucontext_t *)context)->uc_mcontext.gregs;
  return (struct registers){saved[CTX_EPC], saved[CTX_SP], saved[CTX_S8], saved[CTX_RA]};
}

static void report(int signal, siginfo_t *details, void *context) {
  static int is_reporting;
  // The state of the walk is static, and the first thread to crash will end them all.
  while (__atomic_exchange_n(&is_reporting, 1, __ATOMIC_ACQUIRE))
    sleep(1);
  log_file = getpid() == own_process ? open(log_path, O_WRONLY | O_APPEND | O_CREAT, 0600) : -1;
  if (log_file >= 0) {
    char line[64];
    bool is_fault = has_details(details) && details->si_code > 0 && signal != SIGABRT;
    int size = is_fault
                   ? sprintf(line, "xtc-crash 1 %d %lx\n", signal, (unsigned long)details->si_addr)
                   : sprintf(line, "xtc-crash 1 %d -\n", signal);
    write(log_file, line, (size_t)size);
    walk_stack(registers_in(details, context), write_frame);
  }
  struct sigaction action = {0};
  action.sa_handler = SIG_DFL;
  sigaction(signal, &action, NULL);
  kill(getpid(), signal);
}

/// Removes a variable, which the program and its children then do not see.
static const char *take(const char *start) {
  size_t size = strlen(start);
  for (char **each = environ; each && *each; each++) {
    const char *variable = *each;
    if (strncmp(variable, start, size) != 0)
      continue;
    for (; *each; each++)
      each[0] = each[1];
    return variable + size;
  }
  return NULL;
}

__attribute__((constructor)) static void start(void) {
  static const int signals[] = {SIGILL, SIGTRAP, SIGABRT, SIGFPE, SIGBUS, SIGSEGV};
  take(_MIPS_SIM == _ABIO32   ? "_RLD_LIST="
       : _MIPS_SIM == _ABIN32 ? "_RLDN32_LIST="
                              : "_RLD64_LIST=");
  log_path = take("XTC_CRASH_LOG=");
  own_process = getpid();
  for (size_t i = 0; log_path && i < sizeof signals / sizeof *signals; i++) {
    struct sigaction action;
    if (sigaction(signals[i], NULL, &action) != 0 || action.sa_handler != SIG_DFL)
      continue;
    action.sa_flags = SA_SIGINFO | SA_NODEFER;
    action.sa_sigaction = report;
    sigaction(signals[i], &action, NULL);
  }
}
