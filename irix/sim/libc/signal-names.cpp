// The names and descriptions that SGI's libc gives to signals.
#include <stdlib.h>
#include <string.h>

#include "signals.h"
#include "translate.h"

static const char *descriptions[irix_NSIG] = {"Signal 0",
                                              "Hangup",
                                              "Interrupt",
                                              "Quit",
                                              "Illegal instruction",
                                              "Trace/BPT trap",
                                              "Abort",
                                              "EMT trap",
                                              "Floating point exception",
                                              "Killed",
                                              "Bus error",
                                              "Segmentation fault",
                                              "Bad system call",
                                              "Broken pipe",
                                              "Alarm clock",
                                              "Terminated",
                                              "User defined signal 1",
                                              "User defined signal 2",
                                              "Child exited",
                                              "Power-fail restart",
                                              "Window size changes",
                                              "Urgent I/O condition",
                                              "Pollable event occured",
                                              "Stop signal (not from tty)",
                                              "Stop signal from tty",
                                              "Continued",
                                              "Stopped (tty input)",
                                              "Stopped (tty output)",
                                              "Virtual time alarm",
                                              "Profiling alarm",
                                              "Cputime limit exceeded",
                                              "Filesize limit exceeded"};
SERVE_ADDRESS(_sys_siglist, descriptions)

[[gnu::constructor]] static void describeTheRest() {
  static char texts[irix_NSIG][sizeof "Signal 64"];
  for (int signal = irix_SIGXFSZ + 1; signal < irix_NSIG; signal++) {
    char *digits = stpcpy(texts[signal], "Signal ");
    digits[0] = '0' + signal / 10, digits[1] = '0' + signal % 10;
    descriptions[signal] = texts[signal];
  }
}

SERVE(void, psignal, int signal, const char *prefix) {
  const char *text = signal >= 0 && signal < irix_NSIG ? descriptions[signal] : "Unknown signal";
  fprintf(stderr, "%s%s%s\n", prefix ?: "", prefix && *prefix ? ": " : "", text);
}

SERVE(void, psiginfo, const irix_siginfo_t *details, const char *prefix) {
  serve_psignal(details->irix_si_signo, prefix);
}

SERVE(int, sig2str, int signal, char *name) {
  bool isNamed = signal > 0 && signal <= irix_SIGXFSZ;
  return isNamed ? (strcpy(name, signal == irix_SIGCLD ? "CLD" : sigabbrev_np(signal)), 0) : -1;
}

SERVE(int, str2sig, const char *name, int *result) {
  for (int signal = 1; signal <= irix_SIGXFSZ; signal++)
    if (!strcmp(name, sigabbrev_np(signal)) || atoi(name) == signal ||
        (signal == irix_SIGCLD && !strcmp(name, "CLD")))
      return *result = signal, 0;
  return -1;
}
