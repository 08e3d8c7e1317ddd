#include "workers.h"

#include <errno.h>
#include <fenv.h>
#include <semaphore.h>
#include <signal.h>
#include <stdlib.h>

struct Worker {
  Worker *next;
  pthread_t host;
  size_t stackSize;
  sem_t hasWork;
  void (*work)(void *);
  void *argument;

  fenv_t modes;
};

static Worker *idle;
static pthread_mutex_t idleMutex = PTHREAD_MUTEX_INITIALIZER;

[[gnu::constructor]] static void forgetWorkersInChildren() {
  auto forget = [] { idle = nullptr, idleMutex = PTHREAD_MUTEX_INITIALIZER; };
  __register_atfork(nullptr, nullptr, forget, nullptr);
}

static void *serve(void *argument) {
  Worker &worker = *static_cast<Worker *>(argument);
  for (;;) {
    while (sem_wait(&worker.hasWork) != 0) {
    }
    fesetenv(&worker.modes);

    worker.work(worker.argument);
    pthread_mutex_lock(&idleMutex);
    worker.next = idle;
    idle = &worker;
    pthread_mutex_unlock(&idleMutex);
  }
}

static Worker *takeIdle(size_t stackSize) {
  pthread_mutex_lock(&idleMutex);
  Worker **link = &idle;
  while (*link && (*link)->stackSize != stackSize)
    link = &(*link)->next;
  Worker *worker = *link;
  if (worker)
    *link = worker->next;
  pthread_mutex_unlock(&idleMutex);
  return worker;
}

/// It starts with every signal blocked.
static Worker *hire(size_t stackSize) {
  auto *worker = static_cast<Worker *>(calloc(1, sizeof(Worker)));
  if (!worker)
    return nullptr;
  worker->stackSize = stackSize;
  sem_init(&worker->hasWork, 0, 0);
  sigset_t all;
  sigfillset(&all);
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, stackSize);
  pthread_attr_setsigmask_np(&attributes, &all);
  int error = pthread_create(&worker->host, &attributes, serve, worker);
  pthread_attr_destroy(&attributes);
  return error ? (free(worker), nullptr) : worker;
}

int startWorker(pthread_t *host, size_t stackSize, void (*work)(void *), void *argument) {
  Worker *worker = takeIdle(stackSize) ?: hire(stackSize);
  if (!worker)
    return EAGAIN;
  worker->work = work;
  worker->argument = argument;

  fegetenv(&worker->modes);
  *host = worker->host;
  return sem_post(&worker->hasWork);
}
