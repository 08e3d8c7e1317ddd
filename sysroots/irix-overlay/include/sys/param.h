#include <xtc/prelude.h>

#include_next <sys/param.h>

/* libc++'s memory_resource.cpp has a function of this name. Programs keep the macro. */
#ifdef _LIBCPP_BUILDING_LIBRARY
#undef roundup
#endif
