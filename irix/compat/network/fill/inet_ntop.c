#include "compat.h"

#include <arpa/inet.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>

static void format_v4(const unsigned char *bytes, char *text) {
  sprintf(text, "%d.%d.%d.%d", bytes[0], bytes[1], bytes[2], bytes[3]);
}

// "::" stands for the first longest run of two or more zero groups.
__attribute__((unused)) static void format_v6(const unsigned char *bytes, char *text) {
  unsigned short groups[8];
  memcpy(groups, bytes, sizeof groups);
  int gap = -1, longest = 1;
  for (int i = 0, run = 0; i < 8; i++) {
    run = groups[i] ? 0 : run + 1;
    if (run > longest)
      gap = i + 1 - run, longest = run;
  }
  if (gap == 0 && (longest == 6 || (longest == 5 && groups[5] == 0xffff))) {
    format_v4(bytes + 12, stpcpy(text, longest == 6 ? "::" : "::ffff:"));
    return;
  }
  for (int i = 0; i < 8; i++) {
    if (i == gap) {
      text = stpcpy(text, "::");
      i += longest - 1;
    } else {
      text += sprintf(text, i == 0 || text[-1] == ':' ? "%x" : ":%x", groups[i]);
    }
  }
}

XTC_API const char *inet_ntop(int family, const void *address, char *result, socklen_t room) {
  char text[INET6_ADDRSTRLEN] = "";
  if (family == AF_INET)
    format_v4(address, text);
#ifdef AF_INET6
  if (family == AF_INET6)
    format_v6(address, text);
#endif
  if (*text && strlen(text) < (size_t)room)
    return strcpy(result, text);
  __xtc_set_errno(*text ? ENOSPC : EAFNOSUPPORT);
  return NULL;
}
