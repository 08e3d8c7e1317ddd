#include "compat.h"

#include <string.h>

XTC_API void explicit_bzero(void *memory, size_t size) {
  memset(memory, 0, size);
  __asm__ volatile("" : : "r"(memory) : "memory");
}
