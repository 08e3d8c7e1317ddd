#include <errno.h>
#include <pthread.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

enum { THREADS = 3, ROUNDS = 2000 };

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t all_arrived = PTHREAD_COND_INITIALIZER;
static pthread_once_t once = PTHREAD_ONCE_INIT;
static pthread_key_t key;
static int arrived, total, initialised, destroyed;

struct worker {
  pthread_t thread;
  int number, error, own_value;
};

static void add(int *counter, int amount) {
  pthread_mutex_lock(&lock);
  *counter += amount;
  pthread_mutex_unlock(&lock);
}

static void destroy_value(void *worker) { add(&destroyed, ((struct worker *)worker)->number); }

static void initialise(void) {
  add(&initialised, 1);
  pthread_key_create(&key, destroy_value);
}

static void meet(void) {
  pthread_mutex_lock(&lock);
  if (++arrived == THREADS)
    pthread_cond_broadcast(&all_arrived);
  while (arrived < THREADS)
    pthread_cond_wait(&all_arrived, &lock);
  pthread_mutex_unlock(&lock);
}

/* Each thread gets a different error, and reads it only after the others have had theirs. */
static void *work(void *argument) {
  struct worker *worker = argument;
  pthread_once(&once, initialise);
  pthread_setspecific(key, worker);
  if (worker->number == 1)
    close(-1);
  else if (worker->number == 2)
    chdir("missing");
  else
    errno = EDOM;
  meet();
  worker->error = errno;
  worker->own_value = pthread_getspecific(key) == worker;
  for (int i = 0; i < ROUNDS; i++)
    add(&total, worker->number);
  return worker;
}

static void run_workers(void) {
  struct worker workers[THREADS];
  for (int i = 0; i < THREADS; i++) {
    workers[i].number = i + 1;
    pthread_create(&workers[i].thread, NULL, work, &workers[i]);
  }
  for (int i = 0; i < THREADS; i++) {
    void *result;
    pthread_join(workers[i].thread, &result);
    struct worker *worker = result;
    printf("thread %d: errno %d, own value %d\n", worker->number, worker->error, worker->own_value);
  }
  printf("total %d, initialised %d, destroyed %d\n", total, initialised, destroyed);
}

/* The numbers of the mutex types are a guess, which this shows up on a real machine. */
static void relock(const char *name, int type, int (*again)(pthread_mutex_t *)) {
  pthread_mutexattr_t attributes;
  pthread_mutex_t mutex;
  pthread_mutexattr_init(&attributes);
  int set = pthread_mutexattr_settype(&attributes, type);
  pthread_mutex_init(&mutex, &attributes);
  pthread_mutex_lock(&mutex);
  printf("%s: settype %d, second lock %d\n", name, set, again(&mutex));
}

int main(void) {
  run_workers();
  relock("normal", PTHREAD_MUTEX_NORMAL, pthread_mutex_trylock);
  relock("recursive", PTHREAD_MUTEX_RECURSIVE, pthread_mutex_trylock);
  relock("checked", PTHREAD_MUTEX_ERRORCHECK, pthread_mutex_lock);

  pthread_mutex_lock(&lock);
  struct timespec past = {.tv_sec = time(NULL) - 1};
  printf("timed wait %d\n", pthread_cond_timedwait(&all_arrived, &lock, &past));
  return 0;
}
