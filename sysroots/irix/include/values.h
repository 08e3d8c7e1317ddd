/* System V's names for the limits of types. */
#ifndef __IRIX_VALUES_H
#define __IRIX_VALUES_H

#define BITSPERBYTE 8
#define BITS(type) (BITSPERBYTE * (int)sizeof(type))

#define MAXSHORT __SHRT_MAX__
#define MAXINT __INT_MAX__
#define MAXLONG __LONG_MAX__
#define MAXDOUBLE __DBL_MAX__
#define MINDOUBLE __DBL_MIN__
#define MINFLOAT __FLT_MIN__
#ifndef MAXFLOAT
#define MAXFLOAT __FLT_MAX__
#endif

#endif
