/* An older name. */
#include <stropts.h>
