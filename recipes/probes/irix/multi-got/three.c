#include "part.h"

PART(three, 30)
GP_OFFSET(three_gp, one_hidden);

extern const long one_gp, two_gp;

int library_gots(void) {
  return 1 + (two_gp != one_gp) + (three_gp != one_gp && three_gp != two_gp);
}
