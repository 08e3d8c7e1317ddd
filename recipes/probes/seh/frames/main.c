#include <malloc.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <windows.h>

static int *nowhere;

struct Large {
  int values[8];
};

// The argument and the result are in the caller's frame, and this one is realigned.
static __attribute__((noinline)) struct Large in_memory(struct Large given) {
  _Alignas(64) int aligned = 1;
  struct Large result = {{0}};
  __try {
    given.values[7] += 10;
    result.values[0] = aligned = 2;
    *nowhere = 1;
    result.values[0] = aligned = 3;
  } __except (result.values[1] = given.values[7] + aligned, EXCEPTION_EXECUTE_HANDLER) {
  }
  return result;
}

static __attribute__((noinline)) double variadic(int count, ...) {
  double sum = 0;
  va_list arguments;
  __try {
    va_start(arguments, count);
    while (count--)
      sum += va_arg(arguments, double);
    *nowhere = 1;
  } __except (EXCEPTION_EXECUTE_HANDLER) {
    va_end(arguments);
  }
  return sum;
}

static __attribute__((noinline)) void allocated(size_t size) {
  char *text = NULL;
  __try {
    text = strcpy(_alloca(size), "kept");
    *nowhere = 1;
  } __except (EXCEPTION_EXECUTE_HANDLER) {
    printf("alloca: %s\n", text);
  }
}

// Each array would be lost for good if its handler kept the stack pointer of the fault.
static __attribute__((noinline)) void arrays(size_t size) {
  int caught = 0;
  for (int turn = 0; turn < 100; turn++) {
    __try {
      char array[size];
      array[0] = 1;
      *nowhere = array[0];
    } __except (GetExceptionCode() == EXCEPTION_ACCESS_VIOLATION) {
      caught++;
    }
  }
  printf("arrays: %d\n", caught);
}

static void *fibers[2];

static void WINAPI second_fiber(void *unused) {
  __try {
    SwitchToFiber(fibers[0]);
    *nowhere = 1;
  } __except (EXCEPTION_EXECUTE_HANDLER) {
    puts("fiber: caught");
  }
  SwitchToFiber(fibers[0]);
}

static DWORD WINAPI count_faults(void *count) {
  for (int turn = 0; turn < 200; turn++) {
    __try {
      *nowhere = 1;
    } __except (EXCEPTION_EXECUTE_HANDLER) {
      InterlockedIncrement(count);
    }
  }
  return 0;
}

int main(void) {
  struct Large result = in_memory((struct Large){{[7] = 5}});
  printf("in memory: %d %d\n", result.values[0], result.values[1]);
  printf("variadic: %.1f\n", variadic(2, 1.5, 2.0));
  allocated(16);
  arrays(100000);

  fibers[0] = ConvertThreadToFiber(NULL);
  fibers[1] = CreateFiber(0, second_fiber, NULL);
  __try {
    SwitchToFiber(fibers[1]);
  } __except (EXCEPTION_EXECUTE_HANDLER) {
    puts("wrong handler");
  }
  SwitchToFiber(fibers[1]);

  LONG count = 0;
  HANDLE threads[4];
  for (int at = 0; at < 4; at++)
    threads[at] = CreateThread(NULL, 0, count_faults, &count, 0, NULL);
  WaitForMultipleObjects(4, threads, TRUE, INFINITE);
  printf("threads: %ld\n", count);
}
