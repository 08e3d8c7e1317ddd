#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static _Alignas(16) char pool[1 << 20];
static size_t used;

// Blocks are never reused, and each may be read as far as a new one reaches.
void *malloc(size_t size) {
  char *block = pool + used;
  used += (size + 16) & -16;
  return used < sizeof pool / 2 ? block : NULL;
}

void free(void *block) { (void)block; }
void *calloc(size_t count, size_t size) { return realloc(NULL, count * size); }

void *realloc(void *old, size_t size) {
  void *block = malloc(size);
  return block && old ? memmove(block, old, size) : block;
}

static int is_ours(const void *block) { return (size_t)((const char *)block - pool) < sizeof pool; }

int main(int argc, char **argv) {
  struct dirent **entries;
  scandir(".", &entries, NULL, alphasort);
  printf("%d %d %d %d\n", is_ours(strdup(argv[argc - 1])), is_ours(getcwd(NULL, 0)),
         is_ours(tempnam(NULL, "x")), is_ours(entries) && is_ours(*entries));
  return 0;
}
