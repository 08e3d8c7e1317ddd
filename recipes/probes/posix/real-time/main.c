#include <aio.h>
#include <errno.h>
#include <fcntl.h>
#include <mqueue.h>
#include <semaphore.h>
#include <signal.h>
#include <stdio.h>
#include <sys/mman.h>
#include <time.h>
#include <unistd.h>

static void post(union sigval semaphore) { sem_post(semaphore.sival_ptr); }

static char name[32];
static const struct timespec past = {1, 0};

static void use_semaphore(void) {
  int value;
  printf("missing %d\n", sem_open(name, 0) == SEM_FAILED);
  sem_t *semaphore = sem_open(name, O_CREAT | O_EXCL, 0600, 1);
  sem_unlink(name);
  sem_getvalue(semaphore, &value);
  printf("semaphore %d %d", value, sem_timedwait(semaphore, &past));
  printf(" %d\n", sem_timedwait(semaphore, &past) < 0 && errno == ETIMEDOUT);
}

static void use_queue(void) {
  struct mq_attr state = {.mq_maxmsg = 2, .mq_msgsize = 16};
  mqd_t queue = mq_open(name, O_RDWR | O_CREAT | O_EXCL, 0600, &state);
  mq_unlink(name);
  mq_timedsend(queue, "one", 4, 3, &past);
  mq_getattr(queue, &state);
  char text[16] = "";
  unsigned priority = 0;
  mq_timedreceive(queue, text, sizeof text, &priority, &past);
  printf("queue %ld %ld %ld %s %u", state.mq_maxmsg, state.mq_msgsize, state.mq_curmsgs, text,
         priority);
  printf(" %d\n", mq_timedreceive(queue, text, sizeof text, NULL, &past) < 0 && errno == ETIMEDOUT);
}

static void use_signals(void) {
  sigset_t set;
  siginfo_t details;
  sigemptyset(&set);
  sigaddset(&set, SIGRTMIN);
  sigprocmask(SIG_BLOCK, &set, NULL);
  sigqueue(getpid(), SIGRTMIN, (union sigval){.sival_int = 5});
  sigwaitinfo(&set, &details);
  printf("queued %d %d\n", details.si_code == SI_QUEUE, details.si_value.sival_int);

  timer_t timer;
  timer_create(
      CLOCK_REALTIME,
      &(struct sigevent){SIGEV_SIGNAL, .sigev_signo = SIGRTMIN, .sigev_value = {.sival_ptr = name}},
      &timer);
  timer_settime(timer, 0, &(struct itimerspec){.it_value = {0, 1000000}}, NULL);
  sigtimedwait(&set, &details, &(struct timespec){10, 0});
  printf("timer %d %d\n", details.si_code == SI_TIMER, details.si_value.sival_ptr == name);
  sem_t called;
  sem_init(&called, 0, 0);
  timer_create(CLOCK_REALTIME,
               &(struct sigevent){SIGEV_THREAD, .sigev_notify_function = post,
                                  .sigev_value = {.sival_ptr = &called}},
               &timer);
  timer_settime(timer, 0, &(struct itimerspec){.it_value = {0, 1000000}}, NULL);
  printf("timer's thread %d\n", sem_wait(&called));
}

static void use_background(int file) {
  char text[4] = "";
  struct aiocb request = {
      file, "abc", 3, 2, .aio_sigevent = {SIGEV_NONE}, .aio_lio_opcode = LIO_WRITE};
  printf("listed %d", lio_listio(LIO_WAIT, (struct aiocb *[]){&request}, 1, NULL));
  printf(" %d", aio_cancel(file, &request) == AIO_ALLDONE);
  printf(" %d\n", (int)aio_return(&request));
  request.aio_buf = text, request.aio_offset = 3;
  aio_read(&request);
  while (aio_error(&request) == EINPROGRESS)
    aio_suspend((const struct aiocb *[]){&request}, 1, NULL);
  printf("read %d %s\n", (int)aio_return(&request), text);
}

int main(void) {
  sprintf(name, "/xtc-probe-%d", (int)getpid());
  use_semaphore();
  use_queue();
  use_signals();
  int memory = shm_open(name, O_RDWR | O_CREAT | O_EXCL, 0600);
  printf("shared %d\n", memory >= 0 && !shm_unlink(name));
  use_background(memory);
  return 0;
}
