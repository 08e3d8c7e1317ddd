#include <errno.h>
#include <fcntl.h>
#include <setjmp.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

static sigjmp_buf recovery;
static char *volatile fault_address;

static void on_fault(int number, siginfo_t *info, void *context) {
  (void)context;
  fault_address = info->si_addr;
  siglongjmp(recovery, number);
}

/* The offset is mmap's sixth argument, and its width differs between the ABIs. */
static void map_file(long page) {
  int fd = open("data", O_RDWR | O_CREAT, 0666);
  ftruncate(fd, 2 * page);
  char *shared = mmap(NULL, page, PROT_READ | PROT_WRITE, MAP_SHARED, fd, page);
  char *copy = mmap(NULL, page, PROT_READ | PROT_WRITE, MAP_PRIVATE, fd, page);
  strcpy(shared, "shared");
  printf("msync %d\n", msync(shared, page, MS_SYNC));
  strcpy(copy, "private");
  char text[8] = "";
  lseek(fd, page, SEEK_SET);
  read(fd, text, sizeof text - 1);
  printf("the second page holds \"%s\"\n", text);
  printf("munmap %d\n", munmap(shared, page));

  close(fd);
  void *failed = mmap(NULL, page, PROT_READ, MAP_SHARED, fd, 0);
  printf("closed file: failed %d, errno %d\n", failed == MAP_FAILED, errno);
}

static void protect(long page) {
  volatile char *zeros =
      mmap(NULL, page, PROT_READ | PROT_WRITE, MAP_PRIVATE, open("/dev/zero", O_RDWR), 0);
  zeros[8] += 5;
  printf("mprotect %d\n", mprotect((void *)zeros, page, PROT_READ));
  sigaction(SIGSEGV, &(struct sigaction){.sa_sigaction = on_fault, .sa_flags = SA_SIGINFO}, NULL);
  if (sigsetjmp(recovery, 1) == 0)
    zeros[8] = 6;
  printf("fault at offset %ld, value %d\n", (long)(fault_address - zeros), zeros[8]);
}

int main(void) {
  long page = sysconf(_SC_PAGESIZE);
  printf("page sizes agree: %d\n", page == getpagesize());
  map_file(page);
  protect(page);
  return 0;
}
