#include <fcntl.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

static atomic_int is_done, strays;

static void *watch(void *unused) {
  while (!is_done)
    strays += access("inner", F_OK) != 0;
  return unused;
}

int main(void) {
  mkdir("inner", 0777);
  int inner = open("inner", O_RDONLY), rounds = 0;
  pthread_t watcher;
  pthread_create(&watcher, NULL, watch, NULL);
  for (int i = 0; i < 5; i++) {
    struct stat status;
    int file = openat(inner, "file", O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    rounds += write(file, "ab", 2) == 2 && fcntl(file, F_GETFD) && !close(file) &&
              !fstatat(inner, "file", &status, 0) && status.st_size == 2 &&
              !unlinkat(inner, "file", 0);
  }
  is_done = 1;
  pthread_join(watcher, NULL);
  printf("rounds %d, strays %d\n", rounds, strays);
  return 0;
}
