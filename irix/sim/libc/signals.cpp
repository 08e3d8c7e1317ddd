// Signals and non-local jumps.
#include "signals.h"

#include <setjmp.h>
#include <unistd.h>

#include "cancellation.h"
#include "context.h"
#include "death.h"
#include "translate.h"

// Linux on MIPS took its first 31 numbers from IRIX.
ASSERT_SAME(SIGEMT);
ASSERT_SAME(SIGUSR1);
ASSERT_SAME(SIGCHLD);
ASSERT_SAME(SIGSTOP);
ASSERT_SAME(SIGXFSZ);

int hostSignal(int irix) {
  if (irix >= irix_SIGRTMIN && irix <= irix_SIGRTMAX)
    return irix - irix_SIGRTMIN + SIGRTMIN;
  return irix >= 0 && irix <= irix_SIGXFSZ ? irix : invalid;
}

int irixSignal(int host) { return host >= SIGRTMIN ? host - SIGRTMIN + irix_SIGRTMIN : host; }

static bool exists(int signal) { return signal > 0 && signal < irix_NSIG; }
static unsigned bit(int signal) { return 1u << (signal - 1) % 32; }
static int word(int signal) { return (signal - 1) / 32; }

SERVE(int, sigemptyset, irix_sigset_t *set) { return *set = {}, 0; }
SERVE(int, sigfillset, irix_sigset_t *set) { return *set = {{~0u, ~0u}}, 0; }

SERVE(int, sigaddset, irix_sigset_t *set, int signal) {
  return exists(signal) ? (set->irix___bits[word(signal)] |= bit(signal), 0) : fail(EINVAL);
}

SERVE(int, sigdelset, irix_sigset_t *set, int signal) {
  return exists(signal) ? (set->irix___bits[word(signal)] &= ~bit(signal), 0) : fail(EINVAL);
}

SERVE(int, sigismember, const irix_sigset_t *set, int signal) {
  return exists(signal) ? (set->irix___bits[word(signal)] & bit(signal)) != 0 : fail(EINVAL);
}

sigset_t hostSet(const irix_sigset_t &irix) {
  sigset_t host;
  sigemptyset(&host);
  for (int signal = 1; exists(signal); signal++)
    if (hostSignal(signal) != invalid && serve_sigismember(&irix, signal))
      sigaddset(&host, hostSignal(signal));
  return host;
}

irix_sigset_t irixSet(const sigset_t &host) {
  irix_sigset_t irix{};
  for (int signal = 1; exists(signal); signal++)
    if (hostSignal(signal) != invalid && sigismember(&host, hostSignal(signal)))
      serve_sigaddset(&irix, signal);
  return irix;
}

int changeSignalMask(int how, const irix_sigset_t *wanted, irix_sigset_t *previous) {
  static constexpr Constant ways[] = {BOTH(SIG_BLOCK), BOTH(SIG_UNBLOCK), BOTH(SIG_SETMASK)};
  sigset_t host = hostSet(wanted ? *wanted : irix_sigset_t{}), old;
  int error = pthread_sigmask(wanted ? hostValue(ways, how) : SIG_BLOCK, &host, &old);
  if (!error && previous)
    *previous = irixSet(old);
  return error;
}

SERVE(int, sigprocmask, int how, const irix_sigset_t *wanted, irix_sigset_t *previous) {
  int error = changeSignalMask(how, wanted, previous);
  return error ? fail(error) : 0;
}

SERVE(int, sigpending, irix_sigset_t *set) {
  sigset_t host;
  int result = sigpending(&host);
  *set = irixSet(host);
  return result;
}

SERVE(int, sigsuspend, const irix_sigset_t *mask) {
  sigset_t host = hostSet(*mask);
  CancellationPoint point;
  return sigsuspend(&host);
}

SERVE(int, sigwait, const irix_sigset_t *set, int *received) {
  sigset_t host = hostSet(*set);
  CancellationPoint point;
  int signal, error = sigwait(&host, &signal);
  if (!error)
    *received = irixSignal(signal);
  return toIrixError(error);
}

FORWARD_WAITING(pause)

irix_siginfo_t irixDetails(const siginfo_t &host) {
  // qemu passes on the codes of the build machine's kernel, where these two have other numbers.
  constexpr int hostTimer = -2, hostQueue = -3;
  irix_siginfo_t irix{};
  irix.irix_si_signo = irixSignal(host.si_signo);
  irix.irix_si_code = host.si_code == SI_TKILL || host.si_code == SI_KERNEL  ? irix_SI_USER
                      : host.si_code == hostTimer && host.si_pid != getpid() ? irix_SI_TIMER
                      : host.si_code == hostQueue                            ? irix_SI_MESGQ
                                                                             : host.si_code;
  if (irix.irix_si_code < 0) {
    irix.irix_si_value.irix_sival_ptr = host.si_value.sival_ptr;
  } else if (irix.irix_si_code == irix_SI_USER || host.si_signo == SIGCHLD) {
    TO_IRIX(si_pid), TO_IRIX(si_uid);
    if (irix.irix_si_code != irix_SI_USER)
      irix.irix_si_status =
          host.si_code == CLD_EXITED ? host.si_status : irixSignal(host.si_status);
  } else {
    TO_IRIX(si_addr);
  }
  return irix;
}

SERVE(int, sigtimedwait, const irix_sigset_t *set, irix_siginfo_t *details,
      const irix_timespec *limit) {
  sigset_t host = hostSet(*set);
  timespec hostLimit = limit ? hostTime(*limit) : timespec{};
  siginfo_t received;
  CancellationPoint point;
  if (sigtimedwait(&host, &received, limit ? &hostLimit : nullptr) < 0)
    return -1;
  if (details)
    *details = irixDetails(received);
  return irixSignal(received.si_signo);
}

SERVE(int, sigwaitinfo, const irix_sigset_t *set, irix_siginfo_t *details) {
  return serve_sigtimedwait(set, details, nullptr);
}

SERVE(int, sigqueue, int process, int signal, irix_sigval value) {
  return sigqueue(process, hostSignal(signal), {.sival_ptr = value.irix_sival_ptr});
}

SERVE(int, raise, int signal) { return raise(hostSignal(signal)); }
SERVE(int, kill, int process, int signal) { return kill(process, hostSignal(signal)); }

/// SGI's takes neither signal 0 nor a real-time one, and no group below 2.
SERVE(int, killpg, int group, int signal) {
  return signal < 1 || signal > 32 || group < 2 ? fail(EINVAL) : killpg(group, hostSignal(signal));
}

static struct irix_sigaction actions[irix_NSIG];

// These two are apart, so that only one kind of context takes room on the stack.
[[gnu::noinline]] static void callWithDetails(const struct irix_sigaction &action,
                                              irix_siginfo_t &details, ucontext_t &host) {
  irix_ucontext_t context;
  describe(host, context);
  action.irix_sa_sigaction(details.irix_si_signo, &details, &context);
  restore(context, host);
}

[[gnu::noinline]] static void callPlainly(const struct irix_sigaction &action,
                                          const irix_siginfo_t &details, ucontext_t &host) {
  irix_sigcontext context;
  describe(host, details.irix_si_addr, context);
  auto *handler = reinterpret_cast<void (*)(int, int, irix_sigcontext *)>(
      reinterpret_cast<void *>(action.irix_sa_handler));
  handler(details.irix_si_signo, 0, &context);
  restore(context, host);
}

static void deliver(int signal, siginfo_t *host, void *context) {
  const struct irix_sigaction action = actions[irixSignal(signal)];
  if (action.irix_sa_flags & irix_SA_RESETHAND) {
    struct sigaction reset = defaultAction(signal);
    sigaction(signal, &reset, nullptr);
  }
  irix_siginfo_t details = irixDetails(*host);
  if (action.irix_sa_flags & irix_SA_SIGINFO)
    callWithDetails(action, details, *static_cast<ucontext_t *>(context));
  else
    callPlainly(action, details, *static_cast<ucontext_t *>(context));
}

SERVE(int, sigaction, int signal, const struct irix_sigaction *wanted,
      struct irix_sigaction *previous) {
  static constexpr Constant flags[] = {BOTH(SA_ONSTACK), BOTH(SA_RESETHAND), BOTH(SA_RESTART),
                                       BOTH(SA_NODEFER), BOTH(SA_NOCLDWAIT), BOTH(SA_NOCLDSTOP)};
  struct sigaction host;
  if (sigaction(hostSignal(signal), nullptr, &host) != 0)
    return -1;
  // The kernel knows better where the action was inherited or has been reset.
  struct irix_sigaction old = actions[signal];
  if (host.sa_sigaction != deliver)
    old.irix_sa_handler = isDefault(host) ? SIG_DFL : host.sa_handler;

  if (wanted) {
    host.sa_flags = hostFlags(flags, wanted->irix_sa_flags) | SA_SIGINFO;
    host.sa_mask = hostSet(wanted->irix_sa_mask);
    host.sa_handler = wanted->irix_sa_handler;
    if (host.sa_handler == SIG_DFL && isDefault(defaultAction(signal)))
      host = defaultAction(signal);
    else if (host.sa_handler != SIG_IGN && host.sa_handler != SIG_DFL)
      host.sa_sigaction = deliver;
    // In this order, `deliver` never finds SIG_DFL or SIG_IGN in the table.
    if (host.sa_sigaction == deliver)
      actions[signal] = *wanted;
    if (sigaction(hostSignal(signal), &host, nullptr) != 0)
      return -1;
    actions[signal] = *wanted;
  }
  if (previous)
    *previous = old;
  return 0;
}

static sighandler_t install(int signal, sighandler_t handler, int flags) {
  struct irix_sigaction wanted = {}, previous;
  wanted.irix_sa_flags = flags;
  wanted.irix_sa_handler = handler;
  return serve_sigaction(signal, &wanted, &previous) == 0 ? previous.irix_sa_handler : SIG_ERR;
}

/// As in System V, the handler runs once and interrupts system calls.
SERVE(sighandler_t, signal, int signal, sighandler_t handler) {
  return install(signal, handler, irix_SA_RESETHAND | irix_SA_NODEFER);
}

SERVE(int, siginterrupt, int signal, int interrupts) {
  struct irix_sigaction action;
  if (serve_sigaction(signal, nullptr, &action) != 0)
    return -1;
  action.irix_sa_flags &= ~irix_SA_RESTART;
  action.irix_sa_flags |= interrupts ? 0 : irix_SA_RESTART;
  return serve_sigaction(signal, &action, nullptr);
}

template <int how> static int changeOne(int signal) {
  irix_sigset_t set{};
  return serve_sigaddset(&set, signal) ?: serve_sigprocmask(how, &set, nullptr);
}

SERVE_AS(sighold, irix_sighold, changeOne<irix_SIG_BLOCK>)
SERVE_AS(sigrelse, irix_sigrelse, changeOne<irix_SIG_UNBLOCK>)
SERVE(int, sigignore, int signal) { return serve_signal(signal, SIG_IGN) == SIG_ERR ? -1 : 0; }

SERVE(sighandler_t, bsd_signal, int signal, sighandler_t handler) {
  return install(signal, handler, irix_SA_RESTART);
}

SERVE(sighandler_t, sigset, int signal, sighandler_t handler) {
  struct irix_sigaction action;
  irix_sigset_t mask;
  if (serve_sigaction(signal, nullptr, &action) || serve_sigprocmask(0, nullptr, &mask))
    return SIG_ERR;
  if (handler == irix_SIG_HOLD
          ? changeOne<irix_SIG_BLOCK>(signal)
          : install(signal, handler, 0) == SIG_ERR || changeOne<irix_SIG_UNBLOCK>(signal))
    return SIG_ERR;
  return serve_sigismember(&mask, signal) ? irix_SIG_HOLD : action.irix_sa_handler;
}

SERVE(int, sigpause, int signal) {
  irix_sigset_t mask;
  serve_sigprocmask(0, nullptr, &mask);
  return serve_sigdelset(&mask, signal) ?: serve_sigsuspend(&mask);
}

/// IRIX takes ss_sp for the top of the stack.
SERVE(int, sigaltstack, const irix_stack_t *wanted, irix_stack_t *previous) {
  ASSERT_SAME(SS_ONSTACK);
  ASSERT_SAME(SS_DISABLE);
  stack_t host{}, old;
  if (wanted) {
    host.ss_sp = static_cast<char *>(wanted->irix_ss_sp) - wanted->irix_ss_size;
    host.ss_size = wanted->irix_ss_size;
    host.ss_flags = wanted->irix_ss_flags;
  }
  if (sigaltstack(wanted ? &host : nullptr, &old) != 0)
    return -1;
  if (old.ss_sp == spareStack.ss_sp)
    old = {.ss_sp = nullptr, .ss_size = 0, .ss_flags = SS_DISABLE};
  if (previous)
    *previous = {static_cast<char *>(old.ss_sp) + old.ss_size, unsigned(old.ss_size), old.ss_flags};
  return 0;
}

// A wrapper's frame would be gone by the time of the jump, so glibc's own are called. Only
// sigsetjmp saves the mask.
static_assert(sizeof(jmp_buf) <= sizeof(irix_jmp_buf));
static_assert(sizeof(sigjmp_buf) <= sizeof(irix_sigjmp_buf));
SERVE_ADDRESS(setjmp, _setjmp)
SERVE_ADDRESS(_setjmp, _setjmp)
SERVE_ADDRESS(sigsetjmp, __sigsetjmp)
SERVE_ADDRESS(longjmp, _longjmp)
SERVE_ADDRESS(_longjmp, _longjmp)
SERVE_ADDRESS(siglongjmp, siglongjmp)
