/* From 6.5.22 this maps __restrict to restrict, which neither C++ nor C89 has. */
#include_next <internal/sgimacros.h>
#undef __restrict
