// An IRIX FILE is a shell around one of glibc's. The macros of SGI's <stdio.h> reach into it, so
// it always looks like a stream with an empty buffer, and its flags and descriptor are kept true.
#pragma once

#include <stdio.h>

#include "irix.h"

struct Stream {
  int count;  ///< Never positive, which sends getc and putc to __filbuf and __flsbuf.
  FILE *host; ///< In place of the two pointers into the buffer.
  struct alignas(void *) {
    unsigned char shownFlags;
    signed char orientation;
  };
  unsigned char flags, descriptor;

  /// Takes over what the program has changed, as by the clearerr macro.
  void enter();
  /// Shows the program the state of `host`.
  void leave();
};
static_assert(sizeof(Stream) == sizeof(irix_FILE));

inline Stream *shell(irix_FILE *stream) { return reinterpret_cast<Stream *>(stream); }

/// Stands for glibc's stream during one call.
class HostStream {
  Stream *stream;

public:
  explicit HostStream(Stream *stream) : stream(stream) {
    if (stream)
      stream->enter();
  }
  HostStream(const HostStream &) = delete;
  ~HostStream() {
    if (stream)
      stream->leave();
  }
  operator FILE *() const { return stream ? stream->host : nullptr; }
};

inline HostStream toHost(irix_FILE *stream) { return HostStream(shell(stream)); }
HostStream standardInput();
HostStream standardOutput();
