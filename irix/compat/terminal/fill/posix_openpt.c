#include "compat.h"

#include <fcntl.h>
#include <stdlib.h>

XTC_API int posix_openpt(int flags) { return open("/dev/ptmx", flags); }
