// stdio. An IRIX FILE is a shell around one of glibc's.
#include <stdlib.h>
#include <string.h>

#include "multibyte.h"
#include "translate.h"

union Stream {
  irix_FILE irix;
  struct {
    FILE *host;
    int orientation;
  };
};
static_assert(sizeof(Stream) == sizeof(irix_FILE));

static Stream iob[irix_FOPEN_MAX];
SERVE_ADDRESS(__iob, iob)

[[gnu::constructor]] static void openStandardStreams() {
  iob[0].host = stdin;
  iob[1].host = stdout;
  iob[2].host = stderr;
}

static Stream *shell(irix_FILE *stream) { return reinterpret_cast<Stream *>(stream); }

FILE *toHost(irix_FILE *stream) { return stream ? shell(stream)->host : nullptr; }

static irix_FILE *adopt(FILE *host) {
  if (!host)
    return nullptr;
  auto *stream = static_cast<Stream *>(calloc(1, sizeof(Stream)));
  stream->host = host;
  return &stream->irix;
}

/// Only "+" counts after the first letter. glibc would act on "x" and "e", which IRIX ignores.
struct Mode {
  char text[3];
  Mode(const char *mode) : text{mode[0], strchr(mode, '+') ? '+' : '\0', '\0'} {}
};

SERVE(irix_FILE *, fopen, const char *path, Mode mode) { return adopt(fopen(path, mode.text)); }
SERVE(irix_FILE *, fdopen, int file, Mode mode) { return adopt(fdopen(file, mode.text)); }
SERVE(irix_FILE *, popen, const char *line, Mode mode) { return adopt(popen(line, mode.text)); }
SERVE(irix_FILE *, tmpfile) { return adopt(tmpfile()); }

// These four need the shell, so they go without the wrapper that would remove it.

template <int (*close)(FILE *)> static int closeStream(irix_FILE *irix) {
  ErrnoScope scope;
  Stream *stream = shell(irix);
  int result = close(stream->host);
  if (stream < iob || stream >= iob + irix_FOPEN_MAX)
    free(stream);
  return result;
}

static irix_FILE *reopen(const char *path, const char *mode, irix_FILE *stream) {
  ErrnoScope scope;
  shell(stream)->orientation = 0;
  return freopen(path, Mode(mode).text, toHost(stream)) ? stream : nullptr;
}

[[maybe_unused]] static int orient(irix_FILE *stream, int wanted) {
  int &orientation = shell(stream)->orientation;
  return orientation = orientation ?: wanted;
}

SERVE_ADDRESS(fclose, closeStream<fclose>)
SERVE_ADDRESS(pclose, closeStream<pclose>)
SERVE_ADDRESS(freopen, reopen)
SERVE_ADDRESS(fwide, orient)

FORWARD(clearerr, feof, ferror, fflush, fgetc, fgets, fileno, flockfile, fputc, fread, fseek,
        fseeko, ftell, ftello, ftrylockfile, funlockfile, fwrite, getc, getc_unlocked, getchar,
        getchar_unlocked, putc, putc_unlocked, putchar, putchar_unlocked, puts, rewind, ungetc)

SERVE(int, fputs, const char *text, FILE *stream) {
  return fputs(text, stream) == EOF ? EOF : strlen(text);
}

SERVE(int, setvbuf, FILE *stream, char *buffer, int mode, size_t size) {
  static constexpr Constant modes[] = {BOTH(_IOFBF), BOTH(_IOLBF), BOTH(_IONBF)};
  return setvbuf(stream, buffer, hostValue(modes, mode), size);
}

SERVE(void, setbuf, FILE *stream, char *buffer) { setbuffer(stream, buffer, irix_BUFSIZ); }

SERVE(int, fgetpos, FILE *stream, irix_fpos_t *position) {
  return (*position = ftello(stream)) < 0 ? -1 : 0;
}

SERVE(int, fsetpos, FILE *stream, const irix_fpos_t *position) {
  return fseeko(stream, *position, SEEK_SET);
}

SERVE(char *, gets, char *line) {
  char *end = line;
  int c;
  while ((c = getchar()) != EOF && c != '\n')
    *end++ = c;
  if (c == EOF && end == line)
    return nullptr;
  *end = '\0';
  return line;
}

FORWARD(tempnam, tmpnam)

// Wide characters are bytes here, and glibc's streams would refuse to mix the two kinds.

SERVE_AS(fgetwc, irix_fgetwc, fgetc)
SERVE_AS(getwc, irix_getwc, fgetc)
SERVE_AS(getwchar, irix_getwchar, getchar)

SERVE(long, fputwc, long c, FILE *stream) { return isByte(c) ? fputc(c, stream) : fail(EILSEQ); }
SERVE(long, ungetwc, long c, FILE *stream) { return isByte(c) ? ungetc(c, stream) : EOF; }
SERVE(long, putwchar, long c) { return serve_fputwc(c, stdout); }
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
