// Crashes in the way that its argument names. The tests find each line by its comment.
#include <dlfcn.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int enter(const char *way);

static inline int inlined(const char *way) { return 2 * enter(way); } // inlined

static void *in_thread(void *way) { return (void *)(long)inlined(way); } // thread

static int descend(int depth) {
  volatile char room[200] = {(char)depth};
  return descend(depth + 1) + room[0]; // descend
}

static int give_up(const void *a, const void *b) { abort(); } // abort

__attribute__((noinline)) static int with_large_frame(const char *way, int size) {
  volatile char fixed[70000], *varying = __builtin_alloca(size);
  fixed[size] = varying[0] = 1;
  return inlined(way) + fixed[size]; // large
}

int main(int argc, char **argv) {
  const char *way = argv[1];
  int numbers[4] = {0};
  if (strcmp(way, "none") == 0)
    return printf("%s %s", getenv("XTC_CRASH_LOG") ?: "clean", getenv("_RLDN32_LIST") ?: "clean") <
           0;
#ifdef _REENTRANT
  pthread_t thread;
  if (strcmp(way, "thread") == 0 && pthread_create(&thread, NULL, in_thread, "write") == 0)
    pthread_join(thread, NULL);
#endif
  if (strcmp(way, "overflow") == 0)
    return descend(0);
  if (strcmp(way, "abort") == 0)
    qsort(numbers, 2, sizeof *numbers, give_up); // qsort
  if (strcmp(way, "misaligned") == 0)
    return *(volatile int *)((char *)numbers + argc - 1); // misaligned
  if (strcmp(way, "module") == 0)
    return 1 + ((int (*)(int *))dlsym(dlopen("./module.so", RTLD_NOW), "fetch"))(NULL); // module
  return 1 + with_large_frame(way, argc);                                               // main
}
