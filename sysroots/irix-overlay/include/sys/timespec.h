#include <xtc/prelude.h>

#include_next <sys/timespec.h>
