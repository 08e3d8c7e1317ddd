/* The state of a thread, as getcontext saves it and a signal handler gets it. */
#ifndef __IRIX_SYS_UCONTEXT_H
#define __IRIX_SYS_UCONTEXT_H

#include <sys/signal.h>

/* measured; sourced (qemu-irix, NetBSD) for n32 and n64 */
#if _MIPS_SIM == _ABIO32
typedef unsigned int greg_t;
#define NGREG 36
#else
typedef __uint64_t greg_t;
#define NGREG 37
#endif
typedef greg_t gregset_t[NGREG];

#define CTX_R0 0
#define CTX_AT 1
#define CTX_V0 2
#define CTX_V1 3
#define CTX_A0 4
#define CTX_A1 5
#define CTX_A2 6
#define CTX_A3 7
#define CTX_S0 16
#define CTX_T9 25
#define CTX_GP 28
#define CTX_SP 29
#define CTX_S8 30
#define CTX_RA 31
#define CTX_MDLO 32
#define CTX_MDHI 33
#define CTX_CAUSE 34
#define CTX_EPC 35

typedef struct {
  union {
    double fp_dregs[_MIPS_SIM == _ABIO32 ? 16 : 32];
  } fp_r;
  unsigned int fp_csr;
  unsigned int __reserved;
} fpregset_t;

typedef struct {
  gregset_t gregs;
  fpregset_t fpregs;
} mcontext_t;

#define UC_SIGMASK 0x1
#define UC_STACK 0x2
#define UC_CPU 0x4
#define UC_MAU 0x8
#define UC_ALL 0xf

typedef struct ucontext {
  unsigned long uc_flags;
  struct ucontext *uc_link;
  sigset_t uc_sigmask;
  stack_t uc_stack;
  mcontext_t uc_mcontext;
  long __reserved[50];
} ucontext_t;

#endif
