#include "compat.h"

#include <errno.h>
#include <string.h>

// The POSIX form, not GNU's. IRIX's messages are constant strings, so threads may share them.
XTC_API int strerror_r(int number, char *buffer, size_t size) {
  return strlcpy(buffer, strerror(number), size) < size ? 0 : ERANGE;
}
