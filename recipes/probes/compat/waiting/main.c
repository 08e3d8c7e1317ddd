#define _GNU_SOURCE
#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <sys/select.h>
#include <time.h>
#include <ucontext.h>
#include <unistd.h>

static struct {
  char below[4096], stack[65536], above[4096];
} memory;
static volatile int caught, on_stack;

static void note_stack(void) {
  volatile char local;
  on_stack = &local > memory.stack && &local < memory.above;
}

static void handle(int number) { caught = number, note_stack(); }
static void run(int a, int b) { caught = a + b, note_stack(); }

int main(void) {
  stack_t stack = {.ss_sp = memory.stack, .ss_size = sizeof memory.stack}, seen;
  sigaltstack(&stack, NULL);
  sigaltstack(NULL, &seen);
  sigaction(SIGUSR1, &(struct sigaction){.sa_handler = handle, .sa_flags = SA_ONSTACK}, NULL);
  sigset_t blocked, open;
  sigemptyset(&blocked);
  sigaddset(&blocked, SIGUSR1);
  sigprocmask(SIG_BLOCK, &blocked, &open);
  raise(SIGUSR1);
  int result = pselect(0, NULL, NULL, NULL, NULL, &open);
  printf("pselect %d %d, on its stack %d %d\n", result, errno == EINTR && caught == SIGUSR1,
         on_stack, seen.ss_sp == stack.ss_sp);

  int ends[2];
  pipe(ends);
  struct pollfd wanted = {ends[0], POLLIN, 0};
  printf("ppoll %d", ppoll(&wanted, 1, &(struct timespec){0, 25000000}, &open));
  write(ends[1], "", 1);
  printf(" %d\n", ppoll(&wanted, 1, NULL, &open));

  struct timespec deadline, now;
  clock_gettime(CLOCK_MONOTONIC, &deadline);
  deadline.tv_nsec = deadline.tv_nsec < 970000000 ? deadline.tv_nsec + 20000000 : deadline.tv_nsec;
  result = clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &deadline, NULL);
  clock_gettime(CLOCK_MONOTONIC, &now);
  printf("slept %d %d\n", result, now.tv_sec > deadline.tv_sec || now.tv_nsec >= deadline.tv_nsec);
  clockid_t clock;
  printf("clocks %d %d\n", clock_getcpuclockid(0, &clock) || clock_gettime(clock, &now),
         timespec_getres(&now, TIME_UTC));

  static ucontext_t outer, inner;
  getcontext(&inner);
  inner.uc_stack = stack;
  inner.uc_link = &outer;
  makecontext(&inner, (void (*)(void))run, 2, 40, 2);
  swapcontext(&outer, &inner);
  printf("context %d, on its stack %d\n", caught, on_stack);
  return 0;
}
