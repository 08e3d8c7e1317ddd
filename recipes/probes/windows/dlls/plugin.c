#include <windows.h>

__declspec(dllexport) int is_readable(const int *place) {
  __try {
    (void)(*place + 1);
    return 1;
  } __except (EXCEPTION_EXECUTE_HANDLER) {
    return 0;
  }
}
