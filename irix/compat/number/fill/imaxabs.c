#include "compat.h"

#include <inttypes.h>

XTC_API intmax_t imaxabs(intmax_t value) { return value < 0 ? -value : value; }
