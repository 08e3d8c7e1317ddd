#include "cancellation.h"

#include <signal.h>

#include "signals.h"
#include "thread.h"
#include "translate.h"

static int cancelSignal() { return privateSignal(PrivateSignal::Cancel); }

static bool isDue(const Thread &thread) {
  return thread.cancelled && !thread.refusesCancel &&
         (thread.cancelsAnywhere || thread.isAtCancellationPoint);
}

static void cancelIfDue(int = 0) {
  if (self && isDue(*self))
    OnCancel::cancelThisThread();
}

CancellationPoint::CancellationPoint() {
  if (!self)
    return;
  outer = self->isAtCancellationPoint;
  self->isAtCancellationPoint = true;
  cancelIfDue();
}

CancellationPoint::~CancellationPoint() {
  if (self)
    self->isAtCancellationPoint = outer;
}

OnCancel::OnCancel(void (*function)(void *), void *argument)
    : function(function), argument(argument) {
  if (self)
    outer = self->onCancel, self->onCancel = this;
}

OnCancel::~OnCancel() {
  if (self)
    self->onCancel = outer;
}

void OnCancel::cancelThisThread() {
  self->refusesCancel = true;
  for (OnCancel *each = self->onCancel; each; each = each->outer)
    each->function(each->argument);
  exitThread(irix_PTHREAD_CANCELED);
}

SERVE(int, pthread_cancel, irix_pthread_t id) {
  struct sigaction action = {};
  action.sa_handler = cancelIfDue;
  action.sa_flags = SA_RESTART;
  sigaction(cancelSignal(), &action, nullptr);
  int error = withThread(id, [](Thread &thread) {
    thread.cancelled = true;
    // A thread that is not due will look for itself, and a signal would cut its sleep short.
    return &thread != self && !thread.finished && isDue(thread)
               ? pthread_kill(thread.host, cancelSignal())
               : 0;
  });
  cancelIfDue();
  return error;
}

SERVE(void, pthread_testcancel) { CancellationPoint point; }

/// Sets a flag that a program knows by two numbers.
static int choose(_Atomic bool &flag, int whenClear, int whenSet, int wanted, int *previous) {
  if (wanted != whenClear && wanted != whenSet)
    return irix_EINVAL;
  if (previous)
    *previous = flag ? whenSet : whenClear;
  flag = wanted == whenSet;
  cancelIfDue();
  return 0;
}

SERVE(int, pthread_setcancelstate, int state, int *previous) {
  return choose(self->refusesCancel, irix_PTHREAD_CANCEL_ENABLE, irix_PTHREAD_CANCEL_DISABLE, state,
                previous);
}

SERVE(int, pthread_setcanceltype, int type, int *previous) {
  return choose(self->cancelsAnywhere, irix_PTHREAD_CANCEL_DEFERRED,
                irix_PTHREAD_CANCEL_ASYNCHRONOUS, type, previous);
}
