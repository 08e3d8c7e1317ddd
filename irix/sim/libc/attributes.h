// The many pairs of functions that read and write one member of a pthread attributes object.
#pragma once

#include "serve.h"

/// Serves PREFIX_getNAME and PREFIX_setNAME. `isValid` is an expression of `value` and `all`.
#define SERVE_ATTRIBUTE(prefix, Object, name, Value, member, isValid)                              \
  SERVE(int, prefix##_get##name, const Object *all, Value *value) {                                \
    return *value = all->member, 0;                                                                \
  }                                                                                                \
  SERVE(int, prefix##_set##name, Object *all, Value value) {                                       \
    return (isValid) ? (all->member = value, 0) : irix_EINVAL;                                     \
  }
