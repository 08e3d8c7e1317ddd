// What SGI's own headers make of getc, putc, feof, isalpha and stat: they reach into libc's data.
#include <string.h>
#include <sys/stat.h>

typedef struct {
  int count;
  unsigned char *next, *buffer, flags, descriptor;
} FILE;

extern FILE __iob[];
extern unsigned char __ctype[];
extern int __us_rsthread_stdio, sys_nerr;
extern char *sys_errlist[];
int __filbuf(FILE *), __flsbuf(int, FILE *), __semgetc(FILE *), __semputc(int, FILE *);
int _xstat(int, const char *, struct stat *);
FILE *fopen(const char *, const char *);
int fclose(FILE *), fileno(FILE *), feof(FILE *), ungetc(int, FILE *), printf(const char *, ...);

static int get(FILE *stream) {
  if (__us_rsthread_stdio)
    return __semgetc(stream);
  return --stream->count < 0 ? __filbuf(stream) : *stream->next++;
}

static int put(int c, FILE *stream) {
  if (__us_rsthread_stdio)
    return __semputc(c, stream);
  return --stream->count < 0 ? __flsbuf(c, stream) : (*stream->next++ = c);
}

static void show(const char *when, FILE *stream) {
  printf("%s: end %d, error %d\n", when, !!(stream->flags & 0x10), !!(stream->flags & 0x20));
}

int main(void) {
  FILE *file = fopen("file", "w");
  for (const char *c = "one 2\n"; *c; c++)
    put(*c, file);
  fclose(file);

  file = fopen("file", "r");
  printf("descriptors: %d %d\n", file->descriptor == fileno(file), __iob[2].descriptor);
  show("opened", file);
  ungetc(get(file), file);
  for (int c; (c = get(file)) >= 0;)
    put(__ctype[c + 1] & 3 ? __ctype[c + 258] : c, &__iob[1]);
  show("read", file);
  file->flags &= ~0x30;
  printf("cleared: %d\n", feof(file));

  struct stat status;
  printf("%d ", _xstat(2, "file", &status));
  printf("%d\n", (int)status.st_size);
  printf("%d: %s, %s\n", sys_nerr, sys_errlist[2], sys_errlist[38]);
}
