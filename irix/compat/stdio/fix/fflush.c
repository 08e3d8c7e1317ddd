#include "compat.h"
#include "lock.h"
#include "memory-stream.h"
#include "process.h"

#include <stdlib.h>

XTC_LIBC(fflush);
XTC_LIBC(fclose);

// A null pointer stands for every stream.
static int copy_out(FILE *file, bool is_closing) {
  int result = 0;
  lock(&PROCESS.mutex);
  for (struct memory_stream **link = &PROCESS.memory_streams, *stream; (stream = *link);
       link = &stream->next) {
    if (file && stream->file != file)
      continue;
    result |= libc_fflush(stream->file) | stream->copy_out(stream);
    if (is_closing) {
      *link = stream->next;
      free(stream);
      break;
    }
  }
  unlock(&PROCESS.mutex);
  return result;
}

XTC_API int fflush(FILE *file) {
  return libc_fflush(file) ?: PROCESS.memory_streams ? copy_out(file, false) : 0;
}

XTC_API int fclose(FILE *file) {
  int result = PROCESS.memory_streams ? copy_out(file, true) : 0;
  return libc_fclose(file) ?: result;
}
