#include "context.h"

#include <string.h>

#include "signals.h"
#include "translate.h"

/// The kernel takes a 32-bit register sign-extended.
static greg_t widened(irix_greg_t value) { return sizeof value == 4 ? int(value) : value; }

void describe(const ucontext_t &host, irix_ucontext_t &irix) {
  irix = {};
  irix.irix_uc_flags = irix_UC_SIGMASK | irix_UC_CPU;
  irix.irix_uc_sigmask = irixSet(host.uc_sigmask);
  irix_greg_t *registers = irix.irix_uc_mcontext.irix_gregs;
  for (int i = 0; i < 32; i++)
    registers[i] = host.uc_mcontext.gregs[i];
  registers[irix_CTX_MDLO] = host.uc_mcontext.mdlo;
  registers[irix_CTX_MDHI] = host.uc_mcontext.mdhi;
  registers[irix_CTX_EPC] = host.uc_mcontext.pc;
}

void restore(const irix_ucontext_t &irix, ucontext_t &host) {
  const irix_greg_t *registers = irix.irix_uc_mcontext.irix_gregs;
  for (int i = 0; i < 32; i++)
    host.uc_mcontext.gregs[i] = widened(registers[i]);
  host.uc_mcontext.pc = widened(registers[irix_CTX_EPC]);
}

void describe(const ucontext_t &host, const void *faultAddress, irix_sigcontext &irix) {
  irix = {};
  irix.irix_sc_sigset = irixSet(host.uc_sigmask);
  memcpy(irix.irix_sc_regs, host.uc_mcontext.gregs, sizeof irix.irix_sc_regs);
  irix.irix_sc_mdlo = host.uc_mcontext.mdlo;
  irix.irix_sc_mdhi = host.uc_mcontext.mdhi;
  irix.irix_sc_pc = host.uc_mcontext.pc;
  irix.irix_sc_badvaddr = long(faultAddress);
}

void restore(const irix_sigcontext &irix, ucontext_t &host) {
  memcpy(host.uc_mcontext.gregs, irix.irix_sc_regs, sizeof irix.irix_sc_regs);
  host.uc_mcontext.pc = irix.irix_sc_pc;
}
