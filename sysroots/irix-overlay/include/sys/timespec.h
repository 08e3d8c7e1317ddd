/* Reached before <time.h>, IRIX's header names its structure __timespec. No include guard:
 * <time.h> comes back here for the real thing. */
#include <time.h>

#include_next <sys/timespec.h>
