/* System V's control of floating point. */
#ifndef __IRIX_IEEEFP_H
#define __IRIX_IEEEFP_H

#include <internal/base.h>

/* measured */
typedef enum {
  FP_SNAN,
  FP_QNAN,
  FP_NINF,
  FP_PINF,
  FP_NDENORM,
  FP_PDENORM,
  FP_NZERO,
  FP_PZERO,
  FP_NNORM,
  FP_PNORM
} fpclass_t;
typedef enum { FP_RN, FP_RZ, FP_RP, FP_RM } fp_rnd;
typedef int fp_except;

#define FP_X_IMP 0x1
#define FP_X_UFL 0x2
#define FP_X_OFL 0x4
#define FP_X_DZ 0x8
#define FP_X_INV 0x10

__IRIX_BEGIN_C
int finite(double);
fpclass_t fpclass(double);
fp_except fpgetmask(void);
fp_rnd fpgetround(void);
fp_except fpgetsticky(void);
fp_except fpsetmask(fp_except);
fp_rnd fpsetround(fp_rnd);
fp_except fpsetsticky(fp_except);
int isnand(double);
int isnanf(float);
int unordered(double, double);
__IRIX_END_C

#endif
