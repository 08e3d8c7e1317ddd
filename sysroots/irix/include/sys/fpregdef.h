/* Names for the floating-point registers, in assembly: results, arguments, temporaries, and those
   that a function must save. In o32, a name that ends in f is the other half of a double. */
#ifndef __IRIX_SYS_FPREGDEF_H
#define __IRIX_SYS_FPREGDEF_H

#include <sgidefs.h>

/* clang-format off */
#if _MIPS_SIM == _ABIO32
#define fv0 $f0
#define fv0f $f1
#define fv1 $f2
#define fv1f $f3
#define fa0 $f12
#define fa0f $f13
#define fa1 $f14
#define fa1f $f15
#define ft0 $f4
#define ft0f $f5
#define ft1 $f6
#define ft1f $f7
#define ft2 $f8
#define ft2f $f9
#define ft3 $f10
#define ft3f $f11
#define ft4 $f16
#define ft4f $f17
#define ft5 $f18
#define ft5f $f19
#define fs0 $f20
#define fs0f $f21
#define fs1 $f22
#define fs1f $f23
#define fs2 $f24
#define fs2f $f25
#define fs3 $f26
#define fs3f $f27
#define fs4 $f28
#define fs4f $f29
#define fs5 $f30
#define fs5f $f31
#else
#define fv0 $f0
#define fv1 $f2
#define fa0 $f12
#define fa1 $f13
#define fa2 $f14
#define fa3 $f15
#define fa4 $f16
#define fa5 $f17
#define fa6 $f18
#define fa7 $f19
#define ft0 $f4
#define ft1 $f5
#define ft2 $f6
#define ft3 $f7
#define ft4 $f8
#define ft5 $f9
#define ft6 $f10
#define ft7 $f11
#if _MIPS_SIM == _ABIN32
#define ft8 $f21
#define ft9 $f23
#define ft10 $f25
#define ft11 $f27
#define ft12 $f29
#define ft13 $f31
#define ft14 $f1
#define ft15 $f3
#define fs0 $f20
#define fs1 $f22
#define fs2 $f24
#define fs3 $f26
#define fs4 $f28
#define fs5 $f30
#else
#define ft8 $f20
#define ft9 $f21
#define ft10 $f22
#define ft11 $f23
#define ft12 $f1
#define ft13 $f3
#define fs0 $f24
#define fs1 $f25
#define fs2 $f26
#define fs3 $f27
#define fs4 $f28
#define fs5 $f29
#define fs6 $f30
#define fs7 $f31
#endif
#endif
#define fcr31 $31
/* clang-format on */

#endif
