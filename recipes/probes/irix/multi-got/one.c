#include "part.h"

int preempted = 1;

PART(one, 10)
GP_OFFSET(one_gp, one_hidden);
