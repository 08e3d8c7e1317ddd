#include "compat.h"

#include <netdb.h>

static const char *const messages[] = {
    [0] = "No error",
    [EAI_AGAIN] = "The name server did not answer",
    [EAI_BADFLAGS] = "Invalid flags",
    [EAI_FAIL] = "The name server failed",
    [EAI_FAMILY] = "Address family not supported",
    [EAI_MEMORY] = "Out of memory",
    [EAI_NONAME] = "Unknown host or service",
    [EAI_SERVICE] = "No such service for this type of socket",
    [EAI_SOCKTYPE] = "Socket type not supported",
    [EAI_SYSTEM] = "System error",
    [EAI_OVERFLOW] = "The name does not fit its buffer",
};

XTC_API const char *gai_strerror(int error) {
  const char *message = (size_t)error < sizeof messages / sizeof *messages ? messages[error] : 0;
  return message ?: "Unknown error";
}
