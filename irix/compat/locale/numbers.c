#include "regions.h"

#include "numbers.inc"

char *__xtc_number_field(int region, enum number_field field) {
  if (region < 1 || (size_t)region > sizeof starts / sizeof *starts)
    return NULL;
  return nth_string(fields + starts[region - 1], field);
}
