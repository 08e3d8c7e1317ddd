// For _FORTIFY_SOURCE. In each function, `room` is the size of the object that it writes.

#include "overflow.h"

#include <stdio.h>

__attribute__((noreturn)) void __chk_fail(void) { overflowed("a buffer would overflow\r\n"); }

static void require(size_t size, size_t room) {
  if (size > room)
    __chk_fail();
}

void *__memcpy_chk(void *to, const void *from, size_t size, size_t room) {
  require(size, room);
  return memcpy(to, from, size);
}

void *__mempcpy_chk(void *to, const void *from, size_t size, size_t room) {
  return (char *)__memcpy_chk(to, from, size, room) + size;
}

void *__memmove_chk(void *to, const void *from, size_t size, size_t room) {
  require(size, room);
  return memmove(to, from, size);
}

void *__memset_chk(void *to, int byte, size_t size, size_t room) {
  require(size, room);
  return memset(to, byte, size);
}

char *__strcpy_chk(char *to, const char *from, size_t room) {
  return __memcpy_chk(to, from, strlen(from) + 1, room);
}

char *__strncpy_chk(char *to, const char *from, size_t size, size_t room) {
  require(size, room);
  return strncpy(to, from, size);
}

char *__strncat_chk(char *to, const char *from, size_t most, size_t room) {
  require(strnlen(to, room) + strnlen(from, most) + 1, room);
  return strncat(to, from, most);
}

char *__strcat_chk(char *to, const char *from, size_t room) {
  return __strncat_chk(to, from, strlen(from), room);
}

char *__gets_chk(char *line, size_t room) {
  size_t length = 0;
  int c;
  while ((c = getchar()) != EOF && c != '\n') {
    require(length + 1, room);
    line[length++] = (char)c;
  }
  if (c == EOF && (length == 0 || ferror(stdin)))
    return NULL;
  require(length + 1, room);
  line[length] = '\0';
  return line;
}
