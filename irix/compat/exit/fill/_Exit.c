#include "compat.h"

#include <stdlib.h>
#include <unistd.h>

XTC_API void _Exit(int status) { _exit(status); }
