// getcontext and its kin. Only the registers that a call preserves are saved.
#include <stddef.h>

#include "death.h"
#include "process.h"
#include "signals.h"
#include "translate.h"

using Context = irix_ucontext_t;

#if _MIPS_SIM == _ABIO32
#define STORE "sw"
#define LOAD "lw"
#define SAVED_FLOATS "20,22,24,26,28,30"
#else
#define STORE "sd"
#define LOAD "ld"
#define SAVED_FLOATS "20,22,24,25,26,27,28,29,30,31"
#endif

/// Moves the registers between the processor and the context in $4.
#define TRANSFER(integer, real)                                                                    \
  ".irp n, 16,17,18,19,20,21,22,23,28,29,30,31\n" integer " $\\n, %0 + \\n * %1($4)\n.endr\n"      \
  ".irp n, " SAVED_FLOATS "\n" real " $f\\n, %2 + \\n * %1($4)\n.endr\n"
#define LAYOUT                                                                                     \
  "i"(offsetof(Context, irix_uc_mcontext.irix_gregs)), "i"(sizeof(irix_greg_t)),                   \
      "i"(offsetof(Context, irix_uc_mcontext.irix_fpregs)), "i"(irix_CTX_EPC)

/// Saves its caller's state, and goes on in `next` with the same arguments.
#define SAVE_THEN(next)                                                                            \
  asm(TRANSFER(STORE, "sdc1") STORE " $31, %0 + %3 * %1($4)\n"                                     \
                                    ".set push\n.set noreorder\nbal 2f\nnop\n1: .word " #next      \
                                    " - 1b\n"                                                      \
                                    "2: lw $25, 0($31)\n" ADD " $25, $25, $31\n" LOAD              \
                                    " $31, %0 + %3 * %1($4)\njr $25\nnop\n.set pop"                \
      :                                                                                            \
      : LAYOUT)
#if _MIPS_SZPTR == 64
#define ADD "daddu"
#else
#define ADD "addu"
#endif

[[gnu::naked, gnu::noinline]] static int jumpTo(const Context *) {
  asm(TRANSFER(LOAD, "ldc1") LOAD " $25, %0 + %3 * %1($4)\n"
                                  ".irp n, 11,10,9,8,7,6,5,4\n" LOAD
                                  " $\\n, %0 + \\n * %1($4)\n.endr\n"
                                  ".set push\n.set noreorder\njr $25\nmove $2, $0\n.set pop"
      :
      : LAYOUT);
}

SERVE(int, setcontext, const Context *context) {
  changeSignalMask(irix_SIG_SETMASK, &context->irix_uc_sigmask, nullptr);
  return jumpTo(context);
}

extern "C" [[gnu::used]] int finishSaving(Context *context) {
  context->irix_uc_flags = irix_UC_ALL;
  context->irix_uc_link = nullptr;
  context->irix_uc_stack = {};
  return changeSignalMask(irix_SIG_BLOCK, nullptr, &context->irix_uc_sigmask);
}

extern "C" [[gnu::used]] int finishSwapping(Context *saved, const Context *next) {
  changeSignalMask(irix_SIG_BLOCK, nullptr, &saved->irix_uc_sigmask);
  return serve_setcontext(next);
}

[[gnu::naked]] static int save(Context *) { SAVE_THEN(finishSaving); }
[[gnu::naked]] static int swap(Context *, const Context *) { SAVE_THEN(finishSwapping); }
SERVE_ADDRESS(getcontext, save)
SERVE_ADDRESS(swapcontext, swap)

/// What makecontext leaves at the top of the new stack.
struct alignas(16) Start {
  void (*function)(long, long, long, long, long, long, long, long);
  long arguments[8];
  const Context *next;
};

static void begin(const Start *start) {
  const long *a = start->arguments;
  start->function(a[0], a[1], a[2], a[3], a[4], a[5], a[6], a[7]);
  if (start->next)
    serve_setcontext(start->next);
  exitProgram(0);
}

/// ss_sp is the top of the stack.
SERVE_VARIADIC(void, makecontext, Context *context, void (*function)(), int count, ...) {
  Start *start = reinterpret_cast<Start *>(long(context->irix_uc_stack.irix_ss_sp) & -16) - 1;
  start->function = reinterpret_cast<decltype(start->function)>(function);
  start->next = context->irix_uc_link;
  va_list arguments;
  va_start(arguments, count);
  if (count > 8)
    unsupported("makecontext was given %d arguments, and the simulator passes 8", count);
  for (int i = 0; i < count; i++)
    start->arguments[i] = va_arg(arguments, long);
  va_end(arguments);

  irix_greg_t *registers = context->irix_uc_mcontext.irix_gregs;
  registers[irix_CTX_A0] = long(start);
  // An o32 callee may keep its arguments above its frame.
  registers[irix_CTX_SP] = long(start) - 16;
  registers[irix_CTX_EPC] = long(begin);
}
