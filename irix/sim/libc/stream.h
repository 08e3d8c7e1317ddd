// An IRIX FILE is a shell around one of glibc's. The macros of SGI's <stdio.h> reach into it, and
// so does gnulib. Its flags and descriptor are kept true, and so is how much its buffer holds.
#pragma once

#include <stdio.h>

#include "irix.h"

/// What the simulator knows of a stream. It lies where the program expects the buffer.
struct StreamState {
  FILE *host;
  size_t shownSize;
  unsigned char shownFlags;
  signed char orientation;
  bool busy; ///< Another thread is comparing the two sides.
};

struct Stream {
  int count;  ///< Never positive, which sends getc and putc to __filbuf and __flsbuf.
  char *next; ///< As far beyond `state` as the buffer is full.
  StreamState *state;
  unsigned char flags, descriptor;

  /// Takes over what the program has changed, as by the clearerr macro or fpurge.
  void enter();
  /// Shows the program the state of glibc's stream.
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
  operator FILE *() const { return stream ? stream->state->host : nullptr; }
};

inline HostStream toHost(irix_FILE *stream) { return HostStream(shell(stream)); }
HostStream standardInput();
HostStream standardOutput();
