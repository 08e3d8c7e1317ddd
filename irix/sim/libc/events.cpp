#include "events.h"

#include <stdlib.h>

#include "signals.h"
#include "thread.h"
#include "translate.h"

struct Call {
  void (*function)(irix_sigval);
  irix_sigval value;
};

/// glibc's thread is none of the program's, so it starts one.
static void startCall(sigval call) {
  Attributes attributes = defaultAttributes;
  attributes.detachState = irix_PTHREAD_CREATE_DETACHED;
  irix_pthread_t id;
  createThread(
      &id, attributes,
      [](void *argument) -> void * {
        const Call &call = *static_cast<Call *>(argument);
        return call.function(call.value), nullptr;
      },
      call.sival_ptr);
}

sigevent hostEvent(const irix_sigevent &irix) {
  static constexpr Constant kinds[] = {BOTH(SIGEV_NONE), BOTH(SIGEV_SIGNAL), BOTH(SIGEV_THREAD)};
  sigevent host = {};
  host.sigev_notify = hostValue(kinds, irix.irix_sigev_notify);
  host.sigev_signo = hostSignal(irix.irix_sigev_signo);
  host.sigev_value.sival_ptr = irix.irix_sigev_value.irix_sival_ptr;
  if (host.sigev_notify == SIGEV_THREAD) {
    // It is never freed: a notification may still be on its way when its timer is deleted.
    auto *call = static_cast<Call *>(malloc(sizeof(Call)));
    *call = {irix.irix_sigev_notify_function, irix.irix_sigev_value};
    host.sigev_notify_function = startCall;
    host.sigev_value.sival_ptr = call;
  }
  return host;
}
