#include <errno.h>
#include <stdio.h>

int main(void) {
  char *text, fixed[8] = "12 ab";
  size_t size;
  FILE *stream = open_memstream(&text, &size);
  fprintf(stream, "%d", 42);
  fflush(stream);
  printf("%s %zu\n", text, size);
  fputs(" more", stream);
  fclose(stream);
  printf("%s %zu\n", text, size);

  int number = 0;
  stream = fmemopen(fixed, 5, "r");
  printf("read %d", fscanf(stream, "%d ab", &number));
  printf(" %d %d\n", number, getc(stream));
  fclose(stream);
  stream = fmemopen(fixed, sizeof fixed, "a");
  fputs("c", stream);
  printf("added %d %s\n", fflush(stream), fixed);
  fputs("too much", stream);
  printf("full %d\n", fclose(stream) == EOF && errno == ENOSPC);
  return 0;
}
