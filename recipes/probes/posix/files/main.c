#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <sys/uio.h>
#include <unistd.h>
#include <utime.h>

static void descriptors(void) {
  int fd = open("data", O_RDWR | O_CREAT | O_EXCL, 0666);
  struct iovec parts[] = {{"hello ", 6}, {"world", 5}};
  printf("writev %d\n", (int)writev(fd, parts, 2));
  char text[8] = "";
  long position = lseek(fd, -5, SEEK_END);
  int length = (int)read(fd, text, 7);
  printf("at %ld read %d: %s\n", position, length, text);
  fcntl(fd, F_SETFD, FD_CLOEXEC);
  printf("close on exec %d\n", fcntl(fd, F_GETFD));
  close(fd);

  fd = open("data", O_WRONLY | O_CREAT | O_EXCL, 0666);
  printf("exclusive %d, errno %d\n", fd, errno);
  fd = open("data", O_WRONLY | O_APPEND);
  write(fd, "!", 1);
  printf("flags %#x\n", fcntl(fd, F_GETFL) & (O_ACCMODE | O_APPEND | O_NONBLOCK));
  close(fd);
}

// Leaves a pattern where the next call's stack arguments will be.
__attribute__((noinline)) static void soil_stack(void) {
  volatile char area[512];
  for (unsigned i = 0; i < sizeof area; i++)
    area[i] = -1;
}

__attribute__((noinline)) static void offsets(void) {
  int fd = open("sparse", O_RDWR | O_CREAT, 0666);
  char text[8] = "";
  int written = (int)pwrite(fd, "abcdef", 6, 70000);
  int length = (int)pread(fd, text, 7, 70002);
  printf("pwrite %d, pread %d: %s, still at %ld\n", written, length, text,
         (long)lseek(fd, 0, SEEK_CUR));
  close(fd);
}

static void streams(void) {
  FILE *file = fopen("data", "r");
  printf("setvbuf %d\n", setvbuf(file, NULL, _IONBF, 0));
  fpos_t mark;
  fseek(file, 6, SEEK_SET);
  fgetpos(file, &mark);
  while (getc(file) != EOF)
    continue;
  printf("end %d at %ld\n", feof(file) != 0, ftell(file));
  fsetpos(file, &mark);
  printf("back at %c\n", getc(file));
  fclose(file);
}

static void status(void) {
  struct {
    struct stat status;
    volatile int guard;
  } file = {.guard = 1234};
  struct stat *s = &file.status, other;
  link("data", "hard");
  symlink("data", "soft");
  utime("data", &(struct utimbuf){.actime = 1000000000, .modtime = 1200000000});
  stat("soft", s);
  printf("mode %lo, size %ld, links %d, mine %d, guard %d\n", (unsigned long)s->st_mode,
         (long)s->st_size, (int)s->st_nlink, s->st_uid == geteuid(), file.guard);
  printf("accessed %ld, modified %ld, block size is a multiple of 512: %d\n", (long)s->st_atime,
         (long)s->st_mtime, s->st_blksize > 0 && s->st_blksize % 512 == 0);

  lstat("soft", &other);
  printf("link %d, size %ld, same file %d\n", S_ISLNK(other.st_mode), (long)other.st_size,
         other.st_ino == s->st_ino);
  int fd = open("hard", O_RDWR);
  ftruncate(fd, 70000);
  fstat(fd, &other);
  printf("size %ld, same file %d\n", (long)other.st_size,
         other.st_ino == s->st_ino && other.st_dev == s->st_dev);

  struct statvfs system;
  int result = statvfs(".", &system);
  printf("statvfs %d, longest name %lu\n", result, system.f_namemax);
}

int main(void) {
  umask(027);
  descriptors();
  soil_stack();
  offsets();
  streams();
  status();
  return 0;
}
