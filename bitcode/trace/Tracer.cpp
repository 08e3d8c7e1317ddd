#include "Tracer.h"

#include "Adjust.h"
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <fcntl.h>
#include <sys/ptrace.h>
#include <sys/wait.h>
#include <unistd.h>

namespace {

constexpr long events =
    PTRACE_O_TRACEEXEC | PTRACE_O_TRACEFORK | PTRACE_O_TRACEVFORK | PTRACE_O_TRACECLONE;

pid_t build;

/// Starts the command once it is traced. Else it returns false, with the cause in errno.
bool start(const Words &command) {
  int gate[2];
  if (pipe2(gate, O_CLOEXEC) || (build = fork()) < 0)
    return false;
  char go = 0;
  if (build == 0) {
    close(gate[1]);
    if (read(gate[0], &go, 1) != 1)
      _exit(1);
    execvp(command[0].c_str(), pointersTo(command).data());
    const int cause = errno;
    fprintf(stderr, "xtc: cannot start %s: %s\n", command[0].c_str(), strerror(cause));
    _exit(cause == ENOENT ? 127 : 126);
  }
  return !ptrace(PTRACE_SEIZE, build, nullptr, events) && write(gate[1], &go, 1) == 1;
}

void passSignalsOn() {
  // The terminal sends these to the build too.
  for (int each : {SIGINT, SIGQUIT})
    signal(each, SIG_IGN);
  for (int each : {SIGTERM, SIGHUP})
    signal(each, [](int number) { kill(build, number); });
}

void resume(pid_t pid, int status, const Settings &settings) {
  const long number = WSTOPSIG(status);
  switch (status >> 16) {
  case 0:
    ptrace(PTRACE_CONT, pid, nullptr, number);
    break;
  case PTRACE_EVENT_EXEC:
    ptrace(adjust(Launch(pid), settings) ? PTRACE_CONT : PTRACE_DETACH, pid, nullptr, nullptr);
    break;
  case PTRACE_EVENT_STOP:
    // A process that job control has stopped stays so.
    ptrace(number == SIGTRAP ? PTRACE_CONT : PTRACE_LISTEN, pid, nullptr, nullptr);
    break;
  default:
    ptrace(PTRACE_CONT, pid, nullptr, nullptr);
  }
}

} // namespace

int trace(const Words &command, const Settings &settings) {
  if (!start(command)) {
    settings.reportObstacle(strerror(errno));
    return W_EXITCODE(1, 0);
  }
  passSignalsOn();
  // A server that outlives the command is let go when this process ends.
  for (int status;;) {
    const pid_t pid = waitpid(-1, &status, __WALL);
    if (pid > 0 && WIFSTOPPED(status))
      resume(pid, status, settings);
    else if (pid == build)
      return status;
    else if (pid < 0 && errno != EINTR)
      return W_EXITCODE(1, 0);
  }
}
