// How a symbol of IRIX's libraries is served. The program calls a function that has IRIX's own
// prototype, taken from the sysroot, so handing glibc a structure of IRIX's does not compile.
//
//   FORWARD(read, write)                 glibc's function of that name will do
//   SERVE(int, open, PARAMETERS) {...}   this body does the work, and leaves glibc's errno
//   SERVE_ADDRESS(name, pointer)         data, or a function that is called with no wrapper
//
// Each offers the symbol only in the ABIs whose list has it. $gp needs no care: both sides are
// position-independent code of one ABI, and call through $25.
#pragma once

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>

#include "irix.h"
#include "libc/stream.h"
#include "listed.h"
#include "trace/signature.h"
#include "trace/trace.h"

int toIrixError(int hostError);
void setIrixErrno(int irixError);

/// Hands the program any error that glibc reports during its lifetime.
class ErrnoScope {
  int &error = errno;
  int outer = error; // A signal handler or a callback may be running inside another call.

public:
  ErrnoScope() { error = 0; }
  ~ErrnoScope() {
    if (error)
      setIrixErrno(toIrixError(lastHostError = error));
    error = outer;
  }
};

template <class T = int> T fail(int hostError) {
  errno = hostError;
  return T(-1);
}

/// Converts an argument. A file may add overloads for types of its own.
template <class T> T toHost(T value) { return value; }

/// C++ makes the results of strchr and its kin const.
template <class T> T withoutConst(T value) { return value; }
template <class T> T *withoutConst(const T *pointer) { return const_cast<T *>(pointer); }

template <class Result, class... Parameters, class Body>
constexpr auto wrap(Result (*)(Parameters...), Body) {
  return +[](Parameters... arguments) -> Result {
    ErrnoScope scope;
    if constexpr (__is_void(Result))
      Body{}(toHost(arguments)...);
    else
      return withoutConst(Body{}(toHost(arguments)...));
  };
}

#define SERVE_ADDRESS(name, ...)                                                                   \
  SERVE_PASTED(served_##name, is_##name, WHEN_LISTED_##name, __VA_ARGS__)
#define SERVE_PASTED(symbol, listing, WHEN_LISTED, ...)                                            \
  static_assert(sizeof(InTheSymbolLists::listing));                                                \
  WHEN_LISTED(extern "C" const void *const symbol = (const void *)(__VA_ARGS__);)

#define SERVE_AS(name, prototype, function)                                                        \
  LIST_SIGNATURE(name, prototype)                                                                  \
  SERVE_ADDRESS(                                                                                   \
      name, wrap((decltype(&prototype))nullptr, [](auto &&...all) { return function(all...); }))

#define SERVE(Result, name, ...)                                                                   \
  [[maybe_unused]] static Result serve_##name(__VA_ARGS__);                                        \
  SERVE_AS(name, irix_##name, serve_##name)                                                        \
  static Result serve_##name(__VA_ARGS__)

/// For a function with `...`, which cannot be wrapped. Its body is WITH_ARGUMENTS.
#define SERVE_VARIADIC(Result, name, ...)                                                          \
  [[maybe_unused]] static Result serve_##name(__VA_ARGS__);                                        \
  LIST_SIGNATURE(name, irix_##name)                                                                \
  SERVE_ADDRESS(name, static_cast<decltype(&irix_##name)>(serve_##name))                           \
  static Result serve_##name(__VA_ARGS__)

/// Returns `call`, in which `arguments` are those after `last`.
#define WITH_ARGUMENTS(last, call)                                                                 \
  ErrnoScope scope;                                                                                \
  va_list arguments;                                                                               \
  va_start(arguments, last);                                                                       \
  int result = call;                                                                               \
  va_end(arguments);                                                                               \
  return result

#define FORWARD_ONE(name) SERVE_AS(name, irix_##name, name)
#define FORWARD(...) FOR_EACH(FORWARD_ONE, __VA_ARGS__)

/// Applies a macro to each of up to 80 names.
#define FOR_EACH(macro, ...) RESCAN(FOR_EACH_STEP(macro, __VA_ARGS__))
#define FOR_EACH_STEP(macro, first, ...)                                                           \
  macro(first) __VA_OPT__(FOR_EACH_LATER PARENTHESES(macro, __VA_ARGS__))
#define FOR_EACH_LATER() FOR_EACH_STEP
#define PARENTHESES ()
#define RESCAN(...) RESCAN_16(RESCAN_16(RESCAN_16(RESCAN_16(__VA_ARGS__))))
#define RESCAN_16(...) RESCAN_4(RESCAN_4(RESCAN_4(RESCAN_4(__VA_ARGS__))))
#define RESCAN_4(...) RESCAN_1(RESCAN_1(RESCAN_1(RESCAN_1(__VA_ARGS__))))
#define RESCAN_1(...) __VA_ARGS__
