#include "compat.h"

#include <errno.h>
#include <string.h>

char *libc_strerror(int) __asm__("strerror");

XTC_API char *strerror(int number) {
  if (number == EOWNERDEAD)
    return "Owner died";
  if (number == ENOTRECOVERABLE)
    return "State not recoverable";
  char *message = libc_strerror(number);
  return message ? message : "Unknown error";
}
