#include <stdio.h>
#include <windows.h>

static int recurse(volatile char *outer) {
  volatile char room[200] = {*outer};
  return *outer ? 0 : recurse(room) + room[1];
}

int main(void) {
  __try {
    recurse(&(char){0});
  } __except (EXCEPTION_EXECUTE_HANDLER) {
    printf("stack overflow: %lx\n", GetExceptionCode());
  }
}
