// The life of a thread.
#include <signal.h>
#include <stdlib.h>
#include <ucontext.h>

#include "cancellation.h"
#include "futex.h"
#include "keys.h"
#include "process.h"
#include "signals.h"
#include "thread.h"
#include "translate.h"
#include "workers.h"

static Thread mainThread, *threads = &mainThread;
thread_local Thread *self;
static irix_pthread_t lastId = 0x10000;
static unsigned running = 1;
static pthread_mutex_t listMutex = PTHREAD_MUTEX_INITIALIZER;

/// No signal handler runs under this lock, since one may ask for it too, or end the thread.
class ThreadListLock {
  sigset_t mask;

public:
  ThreadListLock() {
    sigfillset(&mask);
    pthread_sigmask(SIG_SETMASK, &mask, &mask);
    pthread_mutex_lock(&listMutex);
  }
  ~ThreadListLock() {
    pthread_mutex_unlock(&listMutex);
    pthread_sigmask(SIG_SETMASK, &mask, nullptr);
  }
};

static void forgetOtherThreads() {
  listMutex = PTHREAD_MUTEX_INITIALIZER;
  running = 1;
  if ((threads = self))
    self->next = nullptr;
}

[[gnu::constructor]] static void adoptMainThread() {
  self = &mainThread;
  self->id = lastId;
  self->host = pthread_self();
  self->attributes = defaultAttributes;
  __register_atfork(nullptr, nullptr, forgetOtherThreads, nullptr);
}

int withThread(irix_pthread_t id, int (*action)(Thread &, void *), void *argument) {
  ThreadListLock lock;
  for (Thread *thread = threads; thread; thread = thread->next)
    if (thread->id == id)
      return action(*thread, argument);
  return irix_ESRCH;
}

static bool isDetached(const Thread &thread) {
  return thread.attributes.detachState == irix_PTHREAD_CREATE_DETACHED;
}

static void forget(Thread &thread) {
  Thread **link = &threads;
  while (*link != &thread)
    link = &(*link)->next;
  *link = thread.next;
  if (&thread != &mainThread)
    free(&thread);
}

/// Leaves every signal blocked. The last thread to finish ends the process.
static void finish() {
  sigset_t all;
  sigfillset(&all);
  pthread_sigmask(SIG_SETMASK, &all, nullptr);
  {
    ThreadListLock lock;
    if (--running) {
      Thread &thread = *self;
      self = nullptr;
      thread.finished = true;
      wake(thread.finished);
      if (isDetached(thread))
        forget(thread);
      return;
    }
  }
  exitProgram(0);
}

/// The keys' destructors run while the thread's frames are still whole, as nothing unwinds them.
void exitThread(void *result) {
  self->refusesCancel = true;
  self->value = result;
  destroyKeyValues();
  if (self != &mainThread)
    _longjmp(self->exit, 1);
  finish();
  for (;;)
    pause();
}
SERVE_AS(pthread_exit, irix_pthread_exit, exitThread)

static void runStart() { exitThread(self->start(self->value)); }

static void runOnGivenStack() {
  ucontext_t context;
  getcontext(&context);
  context.uc_stack.ss_sp = self->attributes.stack;
  context.uc_stack.ss_size = self->attributes.stackSize;
  makecontext(&context, runStart, 0);
  setcontext(&context);
}

static void run(void *thread) {
  self = static_cast<Thread *>(thread);
  pthread_sigmask(SIG_SETMASK, &self->firstMask, nullptr);
  if (_setjmp(self->exit) == 0)
    self->attributes.stack ? runOnGivenStack() : runStart();
  finish();
}

int createThread(irix_pthread_t *id, const Attributes &attributes, void *(*start)(void *),
                 void *argument) {
  auto *thread = static_cast<Thread *>(calloc(1, sizeof(Thread)));
  if (!thread)
    return irix_EAGAIN;
  thread->attributes = attributes;
  if (self && attributes.inheritance == irix_PTHREAD_INHERIT_SCHED) {
    thread->attributes.policy = self->attributes.policy;
    thread->attributes.priority = self->attributes.priority;
  }
  thread->start = start;
  thread->value = argument;

  pthread_sigmask(SIG_BLOCK, nullptr, &thread->firstMask);
  ThreadListLock lock;
  *id = thread->id = ++lastId;
  thread->next = threads;
  threads = thread;
  // glibc's least stack is larger than IRIX's, and the simulator's frames go on it too.
  int error = startWorker(&thread->host, attributes.stackSize + PTHREAD_STACK_MIN, run, thread);
  if (error)
    forget(*thread);
  else
    running++;
  return toIrixError(error);
}

SERVE(int, pthread_create, irix_pthread_t *id, const Attributes *wanted, void *(*start)(void *),
      void *argument) {
  return createThread(id, wanted ? *wanted : defaultAttributes, start, argument);
}

SERVE(int, pthread_join, irix_pthread_t id, void **result) {
  for (;;) {
    int *finished = nullptr;
    int error = withThread(id, [&](Thread &thread) {
      if (isDetached(thread) || &thread == self)
        return isDetached(thread) ? irix_EINVAL : irix_EDEADLK;
      if (!thread.finished)
        return finished = &thread.finished, 0;
      if (result)
        *result = thread.value;
      return forget(thread), 0;
    });
    if (!finished)
      return error;
    CancellationPoint point;
    sleepWhile(*finished, false);
  }
}

SERVE(int, pthread_detach, irix_pthread_t id) {
  return withThread(id, [](Thread &thread) {
    if (isDetached(thread))
      return irix_EINVAL;
    thread.attributes.detachState = irix_PTHREAD_CREATE_DETACHED;
    if (thread.finished)
      forget(thread);
    return 0;
  });
}

SERVE(irix_pthread_t, pthread_self) { return self->id; }
SERVE(int, pthread_equal, irix_pthread_t left, irix_pthread_t right) { return left == right; }

SERVE(int, pthread_kill, irix_pthread_t id, int signal) {
  return withThread(id, [&](Thread &thread) {
    return thread.finished ? irix_ESRCH
                           : toIrixError(pthread_kill(thread.host, hostSignal(signal)));
  });
}

SERVE(int, pthread_sigmask, int how, const irix_sigset_t *wanted, irix_sigset_t *previous) {
  return toIrixError(changeSignalMask(how, wanted, previous));
}

SERVE(int, pthread_atfork, void (*before)(), void (*inParent)(), void (*inChild)()) {
  return __register_atfork(before, inParent, inChild, nullptr);
}
