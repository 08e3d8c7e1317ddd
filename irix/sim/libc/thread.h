// What the simulator knows of a thread.
#pragma once

#include <pthread.h>
#include <setjmp.h>
#include <signal.h>

#include "irix.h"

/// What a pthread_attr_t holds.
struct Attributes {
  void *stack;
  size_t stackSize, guardSize;
  short priority;
  char detachState, inheritance, policy, scope;
};
static_assert(sizeof(Attributes) <= sizeof(irix_pthread_attr_t));

inline constexpr Attributes defaultAttributes{nullptr,
                                              1 << 20,
                                              4096,
                                              0,
                                              irix_PTHREAD_CREATE_JOINABLE,
                                              irix_PTHREAD_EXPLICIT_SCHED,
                                              irix_SCHED_RR,
                                              irix_PTHREAD_SCOPE_PROCESS};

inline Attributes *toHost(irix_pthread_attr_t *irix) {
  return reinterpret_cast<Attributes *>(irix);
}
inline const Attributes *toHost(const irix_pthread_attr_t *irix) {
  return reinterpret_cast<const Attributes *>(irix);
}

/// Whether a thread may have this priority under this policy.
bool isSchedule(int policy, int priority);

/// IRIX's pthread_t has 32 bits in every ABI, so it is a number that names one of these.
struct Thread {
  Thread *next;
  irix_pthread_t id;
  pthread_t host;
  Attributes attributes;
  int finished;
  void *(*start)(void *);
  sigset_t firstMask;
  void *value; ///< The argument, and then the result.
  jmp_buf exit;

  _Atomic bool cancelled, refusesCancel, cancelsAnywhere, isAtCancellationPoint;
  class OnCancel *onCancel;
};

/// Null in a thread of glibc's own, and between two threads' uses of a worker.
extern thread_local Thread *self;

/// Calls `action` with the list of threads locked. Returns its result, or IRIX's ESRCH.
int withThread(irix_pthread_t id, int (*action)(Thread &, void *), void *argument);

template <class Action> int withThread(irix_pthread_t id, Action action) {
  auto call = [](Thread &thread, void *it) -> int { return (*static_cast<Action *>(it))(thread); };
  return withThread(id, call, &action);
}

/// As IRIX's pthread_create and pthread_exit.
int createThread(irix_pthread_t *id, const Attributes &attributes, void *(*start)(void *),
                 void *argument);
[[noreturn]] void exitThread(void *result);
