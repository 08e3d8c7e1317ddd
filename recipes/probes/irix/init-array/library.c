#define WHO "library"
#include "arrays.h"
