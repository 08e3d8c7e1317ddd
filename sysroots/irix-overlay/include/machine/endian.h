/* BSD's name, which portable code tries on a system that it does not know. */
#include <endian.h>
