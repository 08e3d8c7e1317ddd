// <fenv.h> on the FCSR. Always ours, because the types and constants are.
#include "compat.h"
#include <fenv.h>

// Beside its flag, each exception has a trap-enable bit and a cause bit.
enum { ROUNDING = 3, ENABLES = FE_ALL_EXCEPT << 5, CAUSES = 0x3f << 12 };

static unsigned read_fcsr(void) {
  unsigned fcsr;
  __asm__ volatile("cfc1 %0, $31" : "=r"(fcsr) : : "memory");
  return fcsr;
}

// Writing a cause bit whose trap is enabled takes the trap, so stale ones are dropped.
static int write_fcsr(unsigned fcsr, unsigned causes) {
  __asm__ volatile("ctc1 %0, $31" : : "r"((fcsr & ~CAUSES) | causes << 10) : "memory");
  return 0;
}

static int replace_bits(unsigned mask, unsigned value) {
  return write_fcsr((read_fcsr() & ~mask) | (value & mask), 0);
}

XTC_API int fetestexcept(int which) { return read_fcsr() & which & FE_ALL_EXCEPT; }
XTC_API int feclearexcept(int which) { return replace_bits(which & FE_ALL_EXCEPT, 0); }

XTC_API int feraiseexcept(int which) {
  return write_fcsr(read_fcsr() | (which & FE_ALL_EXCEPT), which & FE_ALL_EXCEPT);
}

XTC_API int fegetexceptflag(fexcept_t *flags, int which) {
  *flags = read_fcsr() & which & FE_ALL_EXCEPT;
  return 0;
}

XTC_API int fesetexceptflag(const fexcept_t *flags, int which) {
  return replace_bits(which & FE_ALL_EXCEPT, *flags);
}

XTC_API int fegetround(void) { return read_fcsr() & ROUNDING; }
XTC_API int fesetround(int mode) { return mode & ~ROUNDING ? 1 : replace_bits(ROUNDING, mode); }

XTC_API int fegetenv(fenv_t *env) {
  env->__fcsr = read_fcsr();
  return 0;
}

XTC_API int feholdexcept(fenv_t *env) {
  env->__fcsr = read_fcsr();
  return replace_bits(FE_ALL_EXCEPT | ENABLES, 0);
}

// The default leaves the flush-to-zero bit as the program has chosen it.
XTC_API int fesetenv(const fenv_t *env) {
  if (env == FE_DFL_ENV)
    return replace_bits(ROUNDING | FE_ALL_EXCEPT | ENABLES, 0);
  return write_fcsr(env->__fcsr, 0);
}

XTC_API int feupdateenv(const fenv_t *env) {
  int raised = fetestexcept(FE_ALL_EXCEPT);
  fesetenv(env);
  return feraiseexcept(raised);
}
