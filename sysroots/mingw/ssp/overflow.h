// libssp.a: what -fstack-protector and _FORTIFY_SOURCE call. mingw-w64 10 leaves that to GCC.

#ifndef XTC_SSP_OVERFLOW_H
#define XTC_SSP_OVERFLOW_H

#include <string.h>
#include <windows.h>

// Memory is damaged, so none of the program's code runs again, not even a filter or a __finally.
// The status is the one that MSVC's own checks end with.
__attribute__((noreturn)) static void overflowed(const char *message) {
  DWORD written;
  WriteFile(GetStdHandle(STD_ERROR_HANDLE), message, strlen(message), &written, NULL);
  for (;;)
    TerminateProcess(GetCurrentProcess(), STATUS_STACK_BUFFER_OVERRUN);
}

#endif
