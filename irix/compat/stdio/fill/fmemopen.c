#include "compat.h"
#include "descriptors.h"
#include "lock.h"
#include "memory-stream.h"
#include "process.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>

// A stream on a file that has no name, and that starts with those bytes.
static FILE *open_unnamed(const char *mode, const char *bytes, size_t count) {
  FILE *scratch = tmpfile();
  if (!scratch)
    return NULL;
  int file = fcntl(fileno(scratch), F_DUPFD_CLOEXEC, 0);
  fclose(scratch);
  FILE *stream = NULL;
  if (file >= 0 && write(file, bytes, count) == (ssize_t)count &&
      lseek(file, 0, *mode == 'a' ? SEEK_END : SEEK_SET) >= 0)
    stream = fdopen(file, mode);
  if (!stream)
    close_quietly(file);
  return stream;
}

static FILE *track(struct memory_stream wanted) {
  struct memory_stream *stream = wanted.file ? malloc(sizeof *stream) : NULL;
  if (!stream) {
    if (wanted.file)
      fclose(wanted.file);
    return NULL;
  }
  lock(&PROCESS.mutex);
  *stream = wanted;
  stream->next = PROCESS.memory_streams;
  PROCESS.memory_streams = stream;
  unlock(&PROCESS.mutex);
  return stream->file;
}

static int copy_to_fixed(struct memory_stream *stream) {
  int file = fileno(stream->file);
  struct stat status;
  if (fstat(file, &status) || (stream->buffer && pread(file, stream->buffer, stream->size, 0) < 0))
    return EOF;
  if (stream->buffer && (size_t)status.st_size < stream->size)
    stream->buffer[status.st_size] = '\0';
  return (size_t)status.st_size > stream->size ? (ftruncate(file, stream->size), xtc_fail(ENOSPC))
                                               : 0;
}

XTC_API FILE *fmemopen(void *buffer, size_t size, const char *mode) {
  if (!*mode || !strchr("rwa", *mode))
    return xtc_fail(EINVAL), NULL;
  size_t length = !buffer || *mode == 'w' ? 0 : *mode == 'r' ? size : strnlen(buffer, size);
  FILE *file = open_unnamed(mode, buffer, length);
  if (*mode == 'r' && !strchr(mode, '+'))
    return file;
  if (file && buffer && size && *mode == 'w')
    *(char *)buffer = '\0';
  return track((struct memory_stream){
      .file = file, .copy_out = copy_to_fixed, .buffer = buffer, .size = size});
}

static int copy_to_growing(struct memory_stream *stream) {
  int file = fileno(stream->file);
  struct stat status;
  char *buffer = fstat(file, &status) ? NULL : realloc(stream->buffer, status.st_size + 1);
  if (!buffer)
    return EOF;
  *stream->shown_buffer = stream->buffer = buffer;
  buffer[status.st_size] = '\0';
  off_t position = ftello(stream->file);
  *stream->shown_size = position < status.st_size ? position : status.st_size;
  return pread(file, buffer, status.st_size, 0) < 0 ? EOF : 0;
}

XTC_API FILE *open_memstream(char **buffer, size_t *size) {
  if (!buffer || !size)
    return xtc_fail(EINVAL), NULL;
  return track((struct memory_stream){.file = open_unnamed("w", NULL, 0),
                                      .copy_out = copy_to_growing,
                                      .shown_buffer = buffer,
                                      .shown_size = size});
}
