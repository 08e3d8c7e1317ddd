// stdio, but for formats.
#include <stdio_ext.h>
#include <stdlib.h>
#include <string.h>

#include "memory.h"
#include "multibyte.h"
#include "offsets.h"
#include "translate.h"

template <class Work> static void unlessBusy(StreamState &state, Work work) {
  if (__atomic_test_and_set(&state.busy, __ATOMIC_ACQUIRE))
    return;
  work();
  __atomic_clear(&state.busy, __ATOMIC_RELEASE);
}

void Stream::enter() {
  unlessBusy(*state, [&] {
    FILE *host = state->host;
    if (state->shownFlags & ~flags & (irix__IOEOF | irix__IOERR))
      clearerr_unlocked(host);
    if (flags & ~state->shownFlags & irix__IOERR)
      host->_flags |= _IO_ERR_SEEN;
    if (state->shownSize && next == reinterpret_cast<char *>(state))
      __fpurge(host);
    state->shownFlags = flags;
    state->shownSize = next - reinterpret_cast<char *>(state);
  });
}

void Stream::leave() {
  count = 0;
  unlessBusy(*state, [&] {
    FILE *host = state->host;
    bool reading = __freading(host);
    state->shownSize = reading ? host->_IO_read_end - host->_IO_read_base : __fpending(host);
    next = reinterpret_cast<char *>(state) + state->shownSize;
    state->shownFlags = flags =
        (feof_unlocked(host) ? irix__IOEOF : 0) | (ferror_unlocked(host) ? irix__IOERR : 0) |
        (reading ? irix__IOREAD : 0) | (__fwriting(host) ? irix__IOWRT : 0) |
        (__freadable(host) && __fwritable(host) ? irix__IORW : 0);
  });
}

static irix_FILE *attach(Stream *stream, StreamState *state, FILE *host) {
  *state = {};
  state->host = host;
  *stream = {};
  stream->state = state;
  stream->descriptor = fileno(host);
  stream->leave();
  return reinterpret_cast<irix_FILE *>(stream);
}

static Stream iob[irix_FOPEN_MAX];
SERVE_ADDRESS(__iob, iob)

[[gnu::constructor]] static void openStandardStreams() {
  static StreamState states[3];
  attach(iob + 0, states + 0, stdin);
  attach(iob + 1, states + 1, stdout);
  attach(iob + 2, states + 2, stderr);
}

HostStream standardInput() { return HostStream(iob + 0); }
HostStream standardOutput() { return HostStream(iob + 1); }

static irix_FILE *adopt(FILE *host) {
  struct Block {
    Stream stream;
    StreamState state;
  };
  auto *block = host ? static_cast<Block *>(malloc(sizeof(Block))) : nullptr;
  return block ? attach(&block->stream, &block->state, host) : nullptr;
}

/// Only "+" counts after the first letter. glibc would act on "x" and "e", which IRIX ignores.
struct Mode {
  char text[3];
  Mode(const char *mode) : text{mode[0], strchr(mode, '+') ? '+' : '\0', '\0'} {}
};

SERVE(irix_FILE *, fopen, const char *path, Mode mode) {
  // An unknown mode sets no errno.
  return strchr("rwa", mode.text[0]) ? adopt(fopen(path, mode.text)) : nullptr;
}
SERVE(irix_FILE *, fdopen, int file, Mode mode) { return adopt(fdopen(file, mode.text)); }
SERVE(irix_FILE *, popen, const char *line, Mode mode) { return adopt(popen(line, mode.text)); }
SERVE(irix_FILE *, tmpfile) { return adopt(tmpfile()); }

/// Leaves the descriptor where the program has read to, and drops what ungetc put back.
static void giveBackInput(FILE *host) {
  int outer = errno;
  if (off_t position = __freading(host) && !feof(host) ? streamPosition(host) : -1; position >= 0)
    seekStream(host, position, SEEK_SET), fflush(host);
  errno = outer;
}

SERVE(int, fflush, FILE *stream) { return stream ? giveBackInput(stream) : void(), fflush(stream); }

// These four need the shell, so they go without the wrapper that would remove it.

template <int (*close)(FILE *)> static int closeStream(irix_FILE *irix) {
  ErrnoScope scope;
  Stream *stream = shell(irix);
  stream->enter();
  giveBackInput(stream->state->host);
  int result = close(stream->state->host);
  if (stream < iob || stream >= iob + irix_FOPEN_MAX)
    free(stream);
  return result;
}

static irix_FILE *reopen(const char *path, const char *mode, irix_FILE *stream) {
  ErrnoScope scope;
  FILE *host = freopen(path, Mode(mode).text, shell(stream)->state->host);
  return host ? attach(shell(stream), shell(stream)->state, host) : nullptr;
}

[[maybe_unused]] static int orient(irix_FILE *stream, int wanted) {
  signed char &orientation = shell(stream)->state->orientation;
  return orientation = orientation ?: (wanted > 0) - (wanted < 0);
}

SERVE_ADDRESS(fclose, closeStream<fclose>)
SERVE_ADDRESS(pclose, closeStream<pclose>)
SERVE_ADDRESS(freopen, reopen)
SERVE_ADDRESS(fwide, orient)

FORWARD(clearerr, feof, ferror, fgetc, fgets, fileno, flockfile, fputc, fread, ftrylockfile,
        funlockfile, fwrite, getc, getc_unlocked, putc, putc_unlocked, ungetc)
FORWARD(clearerr_unlocked, cuserid, feof_unlocked, ferror_unlocked, fileno_unlocked, getw, putw)

SERVE_AS(fseek, irix_fseek, seekStream)
SERVE_AS(fseeko, irix_fseeko, seekStream)
SERVE_AS(ftello, irix_ftello, streamPosition)
SERVE(void, rewind, FILE *stream) { seekStream(stream, 0, SEEK_SET), clearerr(stream); }

SERVE(long, ftell, FILE *stream) {
  off_t position = streamPosition(stream);
  return position == long(position) ? position : fail(EOVERFLOW);
}

SERVE_AS(setmntent, irix_setmntent, serve_fopen)
SERVE_ADDRESS(endmntent, +[](irix_FILE *table) { return closeStream<fclose>(table), 1; })

SERVE(int, getchar) { return getc(standardInput()); }
SERVE(int, putchar, int c) { return putc(c, standardOutput()); }
SERVE_AS(getchar_unlocked, irix_getchar_unlocked, serve_getchar)
SERVE_AS(putchar_unlocked, irix_putchar_unlocked, serve_putchar)
SERVE(int, puts, const char *text) { return fprintf(standardOutput(), "%s\n", text); }

// What the getc and putc of SGI's <stdio.h> expand to.
static int streamsAreLocked;
SERVE_ADDRESS(__us_rsthread_stdio, &streamsAreLocked)
SERVE_AS(__filbuf, irix_getc, getc)
SERVE_AS(__flsbuf, irix_putc, putc)
SERVE_AS(__semgetc, irix_getc, getc)
SERVE_AS(__semputc, irix_putc, putc)

SERVE(int, fputs, const char *text, FILE *stream) {
  return fputs(text, stream) == EOF ? EOF : strlen(text);
}

SERVE(int, setvbuf, FILE *stream, char *buffer, int mode, size_t size) {
  static constexpr Constant modes[] = {BOTH(_IOFBF), BOTH(_IOLBF), BOTH(_IONBF)};
  return setvbuf(stream, buffer, hostValue(modes, mode), size);
}

SERVE(void, setbuf, FILE *stream, char *buffer) { setbuffer(stream, buffer, irix_BUFSIZ); }

SERVE(int, setbuffer, FILE *stream, char *buffer, int size) {
  return setvbuf(stream, buffer, buffer ? _IOFBF : _IONBF, size);
}

SERVE(int, setlinebuf, FILE *stream) { return setvbuf(stream, nullptr, _IOLBF, 0); }

SERVE(int, fgetpos, FILE *stream, irix_fpos_t *position) {
  return (*position = streamPosition(stream)) < 0 ? -1 : 0;
}

SERVE(int, fsetpos, FILE *stream, const irix_fpos_t *position) {
  return seekStream(stream, *position, SEEK_SET);
}

SERVE(char *, gets, char *line) {
  char *end = line;
  int c;
  while ((c = serve_getchar()) != EOF && c != '\n')
    *end++ = c;
  if (c == EOF && end == line)
    return nullptr;
  *end = '\0';
  return line;
}

FORWARD(tmpnam)
SERVE(char *, tempnam, const char *folder, const char *prefix) {
  return handOver(tempnam(folder, prefix));
}

// Wide characters are bytes here, and glibc's streams would refuse to mix the two kinds.

SERVE_AS(fgetwc, irix_fgetwc, fgetc)
SERVE_AS(getwc, irix_getwc, fgetc)
SERVE_AS(getwchar, irix_getwchar, serve_getchar)

SERVE(long, fputwc, long c, FILE *stream) { return isByte(c) ? fputc(c, stream) : fail(EILSEQ); }
SERVE(long, ungetwc, long c, FILE *stream) { return isByte(c) ? ungetc(c, stream) : EOF; }
SERVE(long, putwchar, long c) { return serve_fputwc(c, standardOutput()); }
SERVE_AS(putwc, irix_putwc, serve_fputwc)

SERVE(int, fputws, const wchar_t *text, FILE *stream) {
  int count = 0;
  for (; text[count]; count++)
    if (serve_fputwc(text[count], stream) == EOF)
      return EOF;
  return count;
}

SERVE(wchar_t *, fgetws, wchar_t *line, int room, FILE *stream) {
  int count = 0, c = 0;
  while (count + 1 < room && c != '\n' && (c = fgetc(stream)) != EOF)
    line[count++] = c;
  if (room < 1 || (count == 0 && c == EOF))
    return nullptr;
  line[count] = 0;
  return line;
}
