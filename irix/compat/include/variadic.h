#pragma once

#include <stdarg.h>

// The body of a variadic function that hands its arguments on, as `list`, in the given call.
#define FORWARD(last, call)                                                                        \
  va_list list;                                                                                    \
  va_start(list, last);                                                                            \
  int result = call;                                                                               \
  va_end(list);                                                                                    \
  return result
