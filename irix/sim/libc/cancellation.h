// Cancelling a thread. glibc's own way unwinds through frames that it has no tables for.
#pragma once

/// While one of these lives, a request to cancel the thread takes effect, even in a system call.
class CancellationPoint {
  bool outer = false;

public:
  CancellationPoint();
  ~CancellationPoint();
};

/// While one of these lives, cancelling the thread first calls its function.
class OnCancel {
  OnCancel *outer = nullptr;
  void (*function)(void *);
  void *argument;

public:
  OnCancel(void (*function)(void *), void *argument);
  ~OnCancel();

  /// Calls the thread's functions, the newest first, and ends it.
  [[noreturn]] static void cancelThisThread();
};

/// As FORWARD, for calls that are cancellation points.
#define FORWARD_WAITING(...) FOR_EACH(FORWARD_ONE_WAITING, __VA_ARGS__)
#define FORWARD_ONE_WAITING(name)                                                                  \
  SERVE_AS(name, irix_##name, [](auto... arguments) {                                              \
    CancellationPoint point;                                                                       \
    return name(arguments...);                                                                     \
  })
