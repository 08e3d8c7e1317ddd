#include "part.h"

PART(four, 40)
GP_OFFSET(four_gp, four_hidden);
