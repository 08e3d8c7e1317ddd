// What gnulib does to a stream: it asks for the direction and the unwritten bytes, and purges.
#include <stdio.h>
#include <sys/stat.h>

static void show(const char *when, FILE *stream) {
  int flags = stream->_flag & (_IOREAD | _IOWRT | _IORW | _IOERR);
  printf("%s: flags %#x", when, flags);
  if (flags & _IOWRT)
    printf(", %d unwritten", (int)(stream->_ptr - stream->_base));
  putchar('\n');
}

int main(void) {
  FILE *file = fopen("file", "w+");
  show("opened", file);
  fputs("kept", file);
  show("written", file);
  fflush(file);
  fputs("dropped", file);
  file->_ptr = file->_base;
  file->_cnt = 0;
  rewind(file);
  getc(file);
  show("read", file);
  file->_flag |= _IOERR;
  printf("error %d\n", ferror(file) != 0);
  fclose(file);

  struct stat status;
  stat("file", &status);
  printf("%d bytes\n", (int)status.st_size);
  show("read only", fopen("file", "r"));
}
