#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

int main(void) {
  // o32 has no such offsets, and does the same with small ones.
  const off_t far = sizeof(off_t) > 4 ? 5LL << 30 : 5 << 10;
  char byte = 0;
  struct stat status;
  int file = open("sparse", O_RDWR | O_CREAT, 0600);
  printf("seek %d", lseek(file, far, SEEK_SET) == far && write(file, "x", 1) == 1);
  printf(" %d\n", pwrite(file, "y", 1, far + 9) == 1 && lseek(file, 0, SEEK_CUR) == far + 1);
  printf("read %d", pread(file, &byte, 1, far) == 1 && byte == 'x');
  FILE *stream = fopen("sparse", "r");
  printf(" %d", !fseeko(stream, far, SEEK_SET) && getc(stream) == 'x' && ftello(stream) == far + 1);
  printf(" %d\n", !fseeko(stream, 8, SEEK_CUR) && getc(stream) == 'y');
  printf("size %d\n",
         !ftruncate(file, far + 3) && !fstat(file, &status) && status.st_size == far + 3);
  return unlink("sparse");
}
