#include "part.h"

PART(two, 20)
GP_OFFSET(two_gp, one_hidden);
