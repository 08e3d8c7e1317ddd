/* The filter makes a page writable and the faulting store is retried. */
#include <stdio.h>
#include <windows.h>

static int *page;
static volatile int repairs;

static int repair(EXCEPTION_POINTERS *info) {
  DWORD before;
  if (info->ExceptionRecord->ExceptionCode != EXCEPTION_ACCESS_VIOLATION || repairs++)
    return EXCEPTION_EXECUTE_HANDLER;
  VirtualProtect(page, 4096, PAGE_READWRITE, &before);
  return EXCEPTION_CONTINUE_EXECUTION;
}

int main(void) {
  int handler = 0;
  page = VirtualAlloc(NULL, 4096, MEM_RESERVE | MEM_COMMIT, PAGE_READONLY);
  __try {
    *page = 42;
  } __except (repair(GetExceptionInformation())) {
    handler = 1;
  }
  printf("continue_execution value=%d repairs=%d handler=%d\n", *page, repairs, handler);
  return 0;
}
