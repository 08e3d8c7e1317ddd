#include "compat.h"

#include <unistd.h>

XTC_API pid_t vfork(void) { return fork(); }
