#include <errno.h>
#include <pthread.h>
#include <stdio.h>
#include <threads.h>

static pthread_barrier_t barrier;
static pthread_spinlock_t spin;
static tss_t key;
static mtx_t mutex;
static cnd_t changed;
static int sum, onces, destroyed;

static void count(void) { onces++; }
static void destroy(void *value) {
  __atomic_add_fetch(&destroyed, value == &key, __ATOMIC_RELAXED);
}

static int work(void *unused) {
  static once_flag flag = ONCE_FLAG_INIT;
  call_once(&flag, count);
  tss_set(key, &key);
  int is_serial = pthread_barrier_wait(&barrier) == PTHREAD_BARRIER_SERIAL_THREAD;
  for (int i = 0; i < 1000; i++)
    pthread_spin_lock(&spin), sum++, pthread_spin_unlock(&spin);
  thrd_yield();
  thrd_exit(is_serial + (tss_get(key) == unused));
}

static int tell(void *is_told) {
  mtx_lock(&mutex);
  *(int *)is_told = 1;
  cnd_signal(&changed);
  cnd_broadcast(&changed);
  return mtx_unlock(&mutex);
}

static struct timespec soon(clockid_t clock) {
  struct timespec time;
  clock_gettime(clock, &time);
  time.tv_nsec += 30000000;
  return (struct timespec){time.tv_sec + time.tv_nsec / 1000000000, time.tv_nsec % 1000000000};
}

static int wait_in_vain(void *lock) {
  struct timespec deadline = soon(CLOCK_REALTIME);
  return (pthread_mutex_timedlock(&mutex, &deadline) == ETIMEDOUT) +
         (mtx_timedlock(&mutex, &deadline) == thrd_timedout) + (mtx_trylock(&mutex) == thrd_busy) +
         (pthread_rwlock_timedrdlock(lock, &deadline) == ETIMEDOUT) +
         (pthread_rwlock_timedwrlock(lock, &deadline) == ETIMEDOUT);
}

static void meet(void) {
  pthread_barrierattr_t attributes;
  int sharing, serial = 0, result;
  pthread_barrierattr_init(&attributes);
  pthread_barrierattr_setpshared(&attributes, PTHREAD_PROCESS_PRIVATE);
  pthread_barrierattr_getpshared(&attributes, &sharing);
  pthread_barrier_init(&barrier, &attributes, 3);
  pthread_barrierattr_destroy(&attributes);
  pthread_spin_init(&spin, sharing);
  tss_create(&key, destroy);
  thrd_t threads[3];
  for (int i = 0; i < 3; i++)
    thrd_create(&threads[i], work, NULL);
  for (int i = 0; i < 3; i++)
    thrd_join(threads[i], &result), serial += result;
  printf("serial %d, sum %d, once %d, destroyed %d\n", serial, sum, onces, destroyed);
  printf("ended %d\n", pthread_barrier_destroy(&barrier) || pthread_spin_trylock(&spin) ||
                           pthread_spin_destroy(&spin) != EBUSY);
  tss_delete(key);
}

static void wait_steadily(void) {
  pthread_condattr_t attributes;
  pthread_cond_t steady;
  clockid_t clock;
  pthread_condattr_init(&attributes);
  pthread_condattr_setclock(&attributes, CLOCK_MONOTONIC);
  pthread_condattr_getclock(&attributes, &clock);
  pthread_cond_init(&steady, &attributes);
  struct timespec deadline = soon(clock), now;
  while (pthread_cond_timedwait(&steady, &mutex, &deadline) == 0) {
  }
  clock_gettime(CLOCK_MONOTONIC, &now);
  printf("waited %d\n", clock == CLOCK_MONOTONIC &&
                            (now.tv_sec > deadline.tv_sec || now.tv_nsec >= deadline.tv_nsec));
}

int main(void) {
  meet();
  static pthread_rwlock_t lock = PTHREAD_RWLOCK_INITIALIZER;
  static int is_told, failures;
  thrd_t thread;
  mtx_init(&mutex, mtx_timed);
  cnd_init(&changed);
  mtx_lock(&mutex);
  pthread_rwlock_wrlock(&lock);
  thrd_create(&thread, wait_in_vain, &lock);
  thrd_join(thread, &failures);
  printf("timed out %d %d\n", failures,
         cnd_timedwait(&changed, &mutex, &(struct timespec){1, 0}) == thrd_timedout);
  wait_steadily();

  thrd_create(&thread, tell, &is_told);
  printf("other %d %d\n", !thrd_equal(thread, thrd_current()), thrd_detach(thread));
  while (!is_told)
    cnd_wait(&changed, &mutex);
  mtx_unlock(&mutex);
  printf("slept %d\n", thrd_sleep(&(struct timespec){0, 1000}, NULL));
  cnd_destroy(&changed);
  mtx_destroy(&mutex);
  return 0;
}
