/* C99 <fenv.h> on the MIPS FPU's control and status register, the FCSR.

   Most IRIX systems have no such header. Where one exists it is left unread: the functions are
   always ours, so the types and constants have to be ours too. */
#ifndef __XTC_FENV_H
#define __XTC_FENV_H

typedef unsigned int fexcept_t;
typedef struct {
  unsigned int __fcsr;
} fenv_t;

/* The FCSR's flag bits. */
#define FE_INEXACT 0x04
#define FE_UNDERFLOW 0x08
#define FE_OVERFLOW 0x10
#define FE_DIVBYZERO 0x20
#define FE_INVALID 0x40
#define FE_ALL_EXCEPT 0x7c

/* The FCSR's rounding field. */
#define FE_TONEAREST 0
#define FE_TOWARDZERO 1
#define FE_UPWARD 2
#define FE_DOWNWARD 3

#define FE_DFL_ENV ((const fenv_t *)-1)

#ifdef __cplusplus
extern "C" {
#endif
int feclearexcept(int);
int fegetexceptflag(fexcept_t *, int);
int feraiseexcept(int);
int fesetexceptflag(const fexcept_t *, int);
int fetestexcept(int);
int fegetround(void);
int fesetround(int);
int fegetenv(fenv_t *);
int feholdexcept(fenv_t *);
int fesetenv(const fenv_t *);
int feupdateenv(const fenv_t *);
#ifdef __cplusplus
}
#endif

#endif
