// Unfinished patterns, and where an input stream leaves its descriptor.
#include <fcntl.h>
#include <fnmatch.h>
#include <stdio.h>
#include <unistd.h>

int main(void) {
  static const char *patterns[] = {"[/b", "[", "a[", "\\", "\\[", "[]", "[]]", "[!]", "*["};
  for (int i = 0; i < sizeof patterns / sizeof *patterns; i++)
    printf("%s %d\n", patterns[i], fnmatch(patterns[i], patterns[i], 0));

  int file = open("letters", O_RDWR | O_CREAT, 0600);
  write(file, "abcdef", 6);
  lseek(file, 0, SEEK_SET);
  FILE *stream = fdopen(dup(file), "r");
  fgetc(stream);
  fgetc(stream);
  ungetc('@', stream);
  fflush(stream);
  printf("after fflush %c\n", fgetc(stream));
  fclose(stream);
  printf("after fclose %d\n", (int)lseek(file, 0, SEEK_CUR));
  return 0;
}
