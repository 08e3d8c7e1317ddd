#include <stdio.h>
#include <windows.h>

#define REPORT(name, statement)                                                                    \
  __try {                                                                                          \
    statement;                                                                                     \
    printf("%s: no fault\n", name);                                                                \
  } __except (EXCEPTION_EXECUTE_HANDLER) {                                                         \
    printf("%s: %lx\n", name, GetExceptionCode());                                                 \
  }

static int *nowhere;
static int zero;

static int quotient(int dividend, int divisor) { return dividend / divisor; }
static int read(const int *place) { return *place; }

static void repair(void) {
  int *page = VirtualAlloc(NULL, 4096, MEM_COMMIT, PAGE_READONLY);
  DWORD before;
  ULONG_PTR address = 0;
  __try {
    page[3] = 7;
  } __except (address = (GetExceptionInformation())->ExceptionRecord->ExceptionInformation[1],
              VirtualProtect(page, 4096, PAGE_READWRITE, &before), EXCEPTION_CONTINUE_EXECUTION) {
    puts("not continued");
  }
  printf("repaired at offset %d: %d\n", (int)(address - (ULONG_PTR)page), page[3]);
}

int main(void) {
  int result = 0;
  REPORT("store", *nowhere = 1)
  REPORT("load", result = *(int *)NULL)
  REPORT("division", result = 1 / zero)
  REPORT("constant division", result = 1 / 0)
  REPORT("unused remainder", (void)(result % zero))
  REPORT("division in a static function", result = quotient(1, 0))
  REPORT("unused result", read(NULL))
  REPORT("call", ((void (*)(void))nowhere)())
  REPORT("atomic", InterlockedIncrement((LONG *)nowhere))
  REPORT("in the C library", result = (int)strlen((char *)nowhere))
  REPORT("breakpoint", __debugbreak())
  repair();

  SetLastError(1234);
  __try {
    printf("last error inside: %lu\n", GetLastError());
    SetLastError(4321);
  } __except (EXCEPTION_EXECUTE_HANDLER) {
  }
  printf("last error after: %lu\n", GetLastError());
}
