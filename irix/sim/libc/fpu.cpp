// The control register of the floating-point unit, and System V's classes of numbers.
#include <math.h>

#include "serve.h"

SERVE(unsigned, get_fpc_csr) {
  unsigned control;
  asm volatile("cfc1 %0, $31" : "=r"(control));
  return control;
}

SERVE(unsigned, set_fpc_csr, unsigned control) {
  unsigned previous = serve_get_fpc_csr();
  asm volatile("ctc1 %0, $31" : : "r"(control));
  return previous;
}

template <int shift, unsigned mask> struct Field {
  static int get() { return serve_get_fpc_csr() >> shift & mask; }
  static int set(int value) {
    return serve_set_fpc_csr((serve_get_fpc_csr() & ~(mask << shift)) | (value & mask) << shift) >>
               shift &
           mask;
  }
};
using Rounding = Field<0, 3>;
using Flags = Field<2, 31>;
using Traps = Field<7, 31>;

SERVE(irix_fp_rnd, fpgetround) { return irix_fp_rnd(Rounding::get()); }
SERVE(irix_fp_rnd, fpsetround, irix_fp_rnd mode) { return irix_fp_rnd(Rounding::set(mode)); }
SERVE_AS(fpgetsticky, irix_fpgetsticky, Flags::get)
SERVE_AS(fpsetsticky, irix_fpsetsticky, Flags::set)
SERVE_AS(fpgetmask, irix_fpgetmask, Traps::get)
SERVE_AS(fpsetmask, irix_fpsetmask, Traps::set)

SERVE(int, unordered, double a, double b) { return a != a || b != b; }

/// SGI's libc reads the first bit of a NaN as other processors do, and so has the two kinds
/// reversed.
SERVE(irix_fpclass_t, fpclass, double value) {
  bool isNegative = signbit(value);
  switch (fpclassify(value)) {
  case FP_NAN:
    return __builtin_bit_cast(long long, value) >> 51 & 1 ? irix_FP_QNAN : irix_FP_SNAN;
  case FP_INFINITE:
    return isNegative ? irix_FP_NINF : irix_FP_PINF;
  case FP_SUBNORMAL:
    return isNegative ? irix_FP_NDENORM : irix_FP_PDENORM;
  case FP_ZERO:
    return isNegative ? irix_FP_NZERO : irix_FP_PZERO;
  default:
    return isNegative ? irix_FP_NNORM : irix_FP_PNORM;
  }
}
