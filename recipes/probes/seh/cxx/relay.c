#include <stdio.h>
#include <windows.h>

__declspec(dllexport) void relay(void (*callback)(void), int answer) {
  __try {
    __try {
      callback();
    } __finally {
      puts("finally in C");
    }
  } __except (printf("filter in C: %lx\n", GetExceptionCode()), answer) {
    puts("handler in C");
  }
}
