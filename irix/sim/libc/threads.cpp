// Threads and their attributes.
#include <pthread.h>
#include <setjmp.h>
#include <signal.h>
#include <stdlib.h>

#include "keys.h"
#include "process.h"
#include "signals.h"
#include "translate.h"
#include "workers.h"

/// IRIX's pthread_t has 32 bits in every ABI, so it is a number that names one of these.
struct Thread {
  Thread *next;
  irix_pthread_t id;
  pthread_t host;
  bool detached, finished;
  void *(*start)(void *);
  void *value; ///< The argument, and then the result.
  jmp_buf exit;
};

static Thread mainThread, *threads = &mainThread;
static thread_local Thread *self = &mainThread;
static irix_pthread_t lastId = 0x10000;
static unsigned running; ///< Threads other than the main one.
static pthread_mutex_t listMutex = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t oneFinished = PTHREAD_COND_INITIALIZER;

struct ThreadListLock {
  ThreadListLock() { pthread_mutex_lock(&listMutex); }
  ~ThreadListLock() { pthread_mutex_unlock(&listMutex); }
};

[[gnu::constructor]] static void adoptMainThread() {
  mainThread.id = lastId;
  mainThread.host = pthread_self();
}

static Thread *find(irix_pthread_t id) {
  Thread *thread = threads;
  while (thread && thread->id != id)
    thread = thread->next;
  return thread;
}

static void forget(Thread *thread) {
  Thread **link = &threads;
  while (*link != thread)
    link = &(*link)->next;
  *link = thread->next;
  if (thread != &mainThread)
    free(thread);
}

static void finish() {
  destroyKeyValues();
  sigset_t all;
  sigfillset(&all);
  pthread_sigmask(SIG_SETMASK, &all, nullptr);
  ThreadListLock lock;
  self->finished = true;
  running -= self != &mainThread;
  if (self->detached)
    forget(self);
  pthread_cond_broadcast(&oneFinished);
}

static void run(void *argument) {
  self = static_cast<Thread *>(argument);
  if (_setjmp(self->exit) == 0)
    self->value = self->start(self->value);
  finish();
}

struct Attributes {
  int detachState;
  size_t stackSize;
};
static_assert(sizeof(Attributes) <= sizeof(irix_pthread_attr_t));
static constexpr Attributes defaults{irix_PTHREAD_CREATE_JOINABLE, 1 << 20};

static Attributes *toHost(irix_pthread_attr_t *irix) {
  return reinterpret_cast<Attributes *>(irix);
}
static const Attributes *toHost(const irix_pthread_attr_t *irix) {
  return reinterpret_cast<const Attributes *>(irix);
}

SERVE(int, pthread_attr_init, Attributes *all) { return *all = defaults, 0; }
SERVE(int, pthread_attr_destroy, Attributes *) { return 0; }

SERVE(int, pthread_attr_getdetachstate, const Attributes *all, int *state) {
  return *state = all->detachState, 0;
}

SERVE(int, pthread_attr_setdetachstate, Attributes *all, int state) {
  if (state != irix_PTHREAD_CREATE_JOINABLE && state != irix_PTHREAD_CREATE_DETACHED)
    return irix_EINVAL;
  return all->detachState = state, 0;
}

SERVE(int, pthread_attr_getstacksize, const Attributes *all, size_t *size) {
  return *size = all->stackSize, 0;
}

SERVE(int, pthread_attr_setstacksize, Attributes *all, size_t size) {
  return size < irix_PTHREAD_STACK_MIN ? irix_EINVAL : (all->stackSize = size, 0);
}

SERVE(int, pthread_create, irix_pthread_t *id, const Attributes *wanted, void *(*start)(void *),
      void *argument) {
  wanted = wanted ?: &defaults;
  auto *thread = static_cast<Thread *>(calloc(1, sizeof(Thread)));
  if (!thread)
    return irix_EAGAIN;
  thread->detached = wanted->detachState == irix_PTHREAD_CREATE_DETACHED;
  thread->start = start;
  thread->value = argument;

  ThreadListLock lock;
  *id = thread->id = ++lastId;
  thread->next = threads;
  threads = thread;
  // glibc's least stack is larger than IRIX's, and the simulator's frames go on it too.
  int error = startWorker(&thread->host, wanted->stackSize + PTHREAD_STACK_MIN, run, thread);
  if (error)
    forget(thread);
  else
    running++;
  return toIrixError(error);
}

/// A jump, because glibc's own would unwind through frames that it has no tables for.
SERVE(void, pthread_exit, void *result) {
  self->value = result;
  if (self != &mainThread)
    _longjmp(self->exit, 1);
  finish();
  for (ThreadListLock lock; running;)
    pthread_cond_wait(&oneFinished, &listMutex);
  exitProgram(0);
}

SERVE(int, pthread_join, irix_pthread_t id, void **result) {
  ThreadListLock lock;
  Thread *thread = find(id);
  if (!thread || thread->detached)
    return thread ? irix_EINVAL : irix_ESRCH;
  if (thread == self)
    return irix_EDEADLK;
  while (!thread->finished)
    pthread_cond_wait(&oneFinished, &listMutex);
  if (result)
    *result = thread->value;
  forget(thread);
  return 0;
}

SERVE(int, pthread_detach, irix_pthread_t id) {
  ThreadListLock lock;
  Thread *thread = find(id);
  if (!thread || thread->detached)
    return thread ? irix_EINVAL : irix_ESRCH;
  thread->detached = true;
  if (thread->finished)
    forget(thread);
  return 0;
}

SERVE(irix_pthread_t, pthread_self) { return self->id; }
SERVE(int, pthread_equal, irix_pthread_t left, irix_pthread_t right) { return left == right; }

/// Calls `action` with glibc's name for a thread, outside the lock: a handler may run.
template <class Action> static int withThread(irix_pthread_t id, Action action) {
  pthread_t host;
  {
    ThreadListLock lock;
    Thread *thread = find(id);
    if (!thread || thread->finished)
      return irix_ESRCH;
    host = thread->host;
  }
  return toIrixError(action(host));
}

SERVE(int, pthread_kill, irix_pthread_t id, int signal) {
  return withThread(id, [&](pthread_t host) { return pthread_kill(host, hostSignal(signal)); });
}

SERVE(int, pthread_sigmask, int how, const irix_sigset_t *wanted, irix_sigset_t *previous) {
  return toIrixError(changeSignalMask(how, wanted, previous));
}

static constexpr Constant policies[] = {BOTH(SCHED_FIFO), BOTH(SCHED_RR), BOTH(SCHED_OTHER)};

SERVE(int, pthread_getschedparam, irix_pthread_t id, int *policy, irix_sched_param *irix) {
  return withThread(id, [&](pthread_t thread) {
    sched_param host{};
    int error = pthread_getschedparam(thread, policy, &host);
    *policy = irixValue(policies, *policy);
    irix->irix_sched_priority = host.sched_priority;
    return error;
  });
}

SERVE(int, pthread_setschedparam, irix_pthread_t id, int policy, const irix_sched_param *irix) {
  return withThread(id, [&](pthread_t thread) {
    sched_param host{irix->irix_sched_priority};
    return pthread_setschedparam(thread, hostValue(policies, policy), &host);
  });
}

ASSERT_SAME(PTHREAD_ONCE_INIT);
FORWARD(pthread_once)

SERVE(int, pthread_atfork, void (*before)(), void (*inParent)(), void (*inChild)()) {
  return __register_atfork(before, inParent, inChild, nullptr);
}
