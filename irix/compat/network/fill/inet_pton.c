#include "compat.h"

#include <arpa/inet.h>
#include <errno.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

static bool parse_v4(const char *text, unsigned char *bytes) {
  for (int i = 0; i < 4; i++) {
    size_t digits = strspn(text, "0123456789");
    // A leading zero could mean octal.
    if (digits < 1 || digits > 3 || (digits > 1 && *text == '0') || atoi(text) > 255)
      return false;
    bytes[i] = atoi(text);
    text += digits;
    if (*text++ != (i < 3 ? '.' : '\0'))
      return false;
  }
  return true;
}

// Reads the groups before or after a "::". Returns their size in bytes, or -1.
static int parse_groups(const char *text, const char *end, unsigned char *bytes) {
  int size = 0;
  while (text < end) {
    if (size && *text++ != ':')
      return -1;
    size_t digits = strspn(text, "0123456789abcdefABCDEF");
    if (text[digits] == '.')
      return size <= 12 && parse_v4(text, bytes + size) ? size + 4 : -1;
    if (digits < 1 || digits > 4 || size == 16)
      return -1;
    unsigned long group = strtoul(text, NULL, 16);
    bytes[size++] = group >> 8;
    bytes[size++] = group;
    text += digits;
  }
  return size;
}

__attribute__((unused)) static bool parse_v6(const char *text, unsigned char *bytes) {
  const char *end = strchr(text, '\0'), *gap = strstr(text, "::");
  if (!gap)
    return parse_groups(text, end, bytes) == 16;
  unsigned char tail[16];
  int before = parse_groups(text, gap, bytes), after = parse_groups(gap + 2, end, tail);
  if (before < 0 || after < 0 || before + after >= 16)
    return false;
  memcpy(bytes + 16 - after, tail, after);
  return true;
}

XTC_API int inet_pton(int family, const char *text, void *address) {
  unsigned char bytes[16] = {0};
  if (family == AF_INET)
    return parse_v4(text, bytes) && memcpy(address, bytes, 4);
#ifdef AF_INET6
  if (family == AF_INET6)
    return parse_v6(text, bytes) && memcpy(address, bytes, 16);
#endif
  return xtc_fail(EAFNOSUPPORT);
}
