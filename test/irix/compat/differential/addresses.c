#include "random.h"

#include <arpa/inet.h>
#include <stdio.h>

void addresses_case(void) {
  static const char *const pieces[] = {":", ":", "::", ".", "0", "1", "00", "256", "fFfF", "g", ""};
  int family = below(4) ? AF_INET6 : AF_INET;
  unsigned char bytes[16] = {0};
  for (int i = 0; i < 16; i += 2)
    if (!below(3))
      memset(bytes + i, below(2) ? 0xff : below(256), 1 + below(2));
  char text[80], damaged[96];
  printf("%s", inet_ntop(family, bytes, text, sizeof text));

  int length = strlen(text), at = below(length + 1), cut = at < length && below(2);
  sprintf(damaged, "%.*s%s%s", at, text, PICK(pieces), text + at + cut);
  int valid = inet_pton(family, damaged, bytes);
  printf(" [%s] %s\n", damaged, valid ? inet_ntop(family, bytes, text, sizeof text) : "invalid");
}
