#include "compat.h"

#include <wchar.h>

XTC_API size_t wcsnlen(const wchar_t *string, size_t limit) {
  size_t length = 0;
  while (length < limit && string[length])
    length++;
  return length;
}
