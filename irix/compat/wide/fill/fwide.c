#include "compat.h"

#include <wchar.h>

// A libc without fwide has no orientation: a stream takes bytes and wide characters alike. So
// any request is granted, and a query finds none.
XTC_API int fwide(FILE *file, int mode) {
  (void)file;
  return mode;
}
