#include <stdint.h>
#include <stdio.h>
#include <string.h>

int is_extended(const void *pointer);

#define POINTER_IN(wide) ((void *)(uintptr_t)(wide))

// With the fault, the upper half reaches libc, and a real CPU raises an address error there.
__attribute__((noinline)) const char *find(uint64_t wide) {
  return memchr(POINTER_IN(wide), 'c', 8);
}

// The compiler makes this call itself.
__attribute__((noinline)) void copy(uint64_t to, uint64_t from, size_t size) {
  __builtin_memcpy(POINTER_IN(to), POINTER_IN(from), size);
}

// An emulator forgives those two, so also look at the register.
__attribute__((noinline)) int inspect(uint64_t wide) { return is_extended(POINTER_IN(wide)); }

static uint64_t with_junk(const void *pointer) {
  static volatile uint64_t junk = sizeof pointer == 4 ? 0x1234567800000000 : 0;
  return junk | (uintptr_t)pointer;
}

int main(void) {
  static char from[8] = "abcdefg", to[8];
  static volatile size_t size = sizeof to;
  printf("extended: %d\n", inspect(with_junk(from)));
  printf("found: %s\n", find(with_junk(from)));
  copy(with_junk(to), with_junk(from), size);
  printf("copied: %s\n", to);
}
