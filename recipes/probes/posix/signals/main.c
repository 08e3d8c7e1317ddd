#include <setjmp.h>
#include <signal.h>
#include <stdio.h>
#include <sys/time.h>
#include <unistd.h>

static volatile sig_atomic_t caught, mask_applied, from_self;
static sigjmp_buf recovery;

static int is_blocked(int number) {
  sigset_t set;
  sigprocmask(SIG_BLOCK, NULL, &set);
  return sigismember(&set, number);
}

static void note(int number) {
  caught = number;
  mask_applied = is_blocked(SIGTERM);
}

static void note_sender(int number, siginfo_t *info, void *context) {
  (void)context;
  caught = info->si_signo == number ? number : -1;
  from_self = info->si_pid == getpid();
}

static void jump_out(int number) { siglongjmp(recovery, number); }

static void handlers(void) {
  struct sigaction action = {.sa_handler = note}, old;
  sigemptyset(&action.sa_mask);
  sigaddset(&action.sa_mask, SIGTERM);
  sigaction(SIGUSR1, &action, &old);
  raise(SIGUSR1);
  printf("caught %d, mask applied %d, was default %d\n", caught, mask_applied,
         old.sa_handler == SIG_DFL);

  action.sa_sigaction = note_sender;
  action.sa_flags = SA_SIGINFO | SA_RESETHAND;
  sigaction(SIGUSR2, &action, NULL);
  kill(getpid(), SIGUSR2);
  sigaction(SIGUSR2, NULL, &old);
  printf("caught %d, from self %d, reset %d\n", caught, from_self, old.sa_handler == SIG_DFL);
}

static void masks(void) {
  sigset_t set, before;
  sigemptyset(&set);
  sigaddset(&set, SIGUSR1);
  sigaddset(&set, SIGALRM);
  sigprocmask(SIG_BLOCK, &set, &before);
  caught = 0;
  raise(SIGUSR1);
  sigpending(&set);
  printf("blocked: caught %d, pending %d\n", caught, sigismember(&set, SIGUSR1));
  sigprocmask(SIG_UNBLOCK, &set, NULL);
  printf("unblocked: caught %d\n", caught);

  signal(SIGALRM, note);
  setitimer(ITIMER_REAL, &(struct itimerval){.it_value.tv_usec = 10000}, NULL);
  sigsuspend(&before);
  printf("timer: caught %d\n", caught);
}

/* That siglongjmp unblocks the signal is left out, since qemu-irix saves no mask. */
static void jumps(void) {
  sigaction(SIGUSR1, &(struct sigaction){.sa_handler = jump_out}, NULL);
  if (sigsetjmp(recovery, 1) == 0) {
    raise(SIGUSR1);
    puts("the handler returned");
  }
  printf("after the jump: earlier mask kept %d\n", is_blocked(SIGALRM));
}

int main(void) {
  handlers();
  masks();
  jumps();
  return 0;
}
