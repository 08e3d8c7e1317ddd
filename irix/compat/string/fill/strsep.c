#include "compat.h"

#include <string.h>

XTC_API char *strsep(char **rest, const char *separators) {
  char *token = *rest;
  if (token) {
    char *end = token + strcspn(token, separators);
    *rest = *end ? end + 1 : NULL;
    *end = 0;
  }
  return token;
}
