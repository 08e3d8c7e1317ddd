#include "regions.h"

#include <stdbool.h>

#include "dates.inc"

_Static_assert(DAY_1 == 1 && ABMON_12 == 38 && PM_STR == D_T_FMT + 4,
               "the items are in that order");

char *__xtc_date_field(int region, nl_item item) {
  bool is_name = item >= DAY_1 && item <= ABMON_12;
  if (region < 1 || (size_t)region > sizeof starts / sizeof *starts ||
      !(is_name || (item >= D_T_FMT && item <= PM_STR)))
    return NULL;
  return nth_string(fields + starts[region - 1],
                    is_name ? item - DAY_1 : ABMON_12 + item - D_T_FMT);
}
