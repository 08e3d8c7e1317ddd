// A stub leaves the stack as it is, so that it can stand before any function. To see the result, it
// changes the return address, and keeps the real one on a stack of the thread's own.
#include "trace.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "format.h"

bool isTracing;
thread_local int lastHostError;

extern "C" const Signature __start_signatures[], __stop_signatures[];
extern "C" [[gnu::visibility("hidden")]] const uint32_t traceStubs[], traceReturn[];

#define STUB_COUNT 2048
#define STUB_WORDS 2
#define SAVED_ROOM 192

/// Where the stubs put a Saved, above the room that an o32 function may write to.
#define SAVED_AT 16

static int output;
static pid_t firstProcess;
static uintptr_t targets[STUB_COUNT];

struct Call {
  const Signature *signature;
  uintptr_t returnAddress;
  const Saved *place;
  Line line;
};

static constexpr int deepest = 32;
static thread_local Call *calls;
static thread_local int depth;

void startTrace() {
  isTracing = true;
  firstProcess = getpid();
  // The program may close or move its own stderr.
  output = fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 200);
}

uintptr_t traced(const char *name, uintptr_t address) {
  for (const Signature *each = __start_signatures; isTracing && each < __stop_signatures; each++) {
    size_t index = each - __start_signatures;
    if (index < STUB_COUNT && strcmp(each->name, name) == 0)
      return targets[index] = address, uintptr_t(traceStubs + STUB_WORDS * index);
  }
  return address;
}

static void print(const Call &call, const char *end) {
  Line line = {};
  if (gettid() != firstProcess)
    line.add("[%d] ", gettid());
  line.add("%*s%.350s%s\n", 2 * int(&call - calls), "", call.line.text, end);
  write(output, line.text, line.size);
}

void traceUnfinished() {
  for (; depth > 0; depth--)
    print(calls[depth - 1], " = ?");
}

static bool mayNotReturn(const char *name) {
  static constexpr char names[][16] = {"_exit",        "__assert",   "abort",      "exit",
                                       "pthread_exit", "setcontext", "swapcontext"};
  for (const char *each : names)
    if (strcmp(name, each) == 0)
      return true;
  return strncmp(name, "exec", 4) == 0;
}

// These two share a section with the stubs, which reach them by a distance.
extern "C" [[gnu::section(".text.trace"), gnu::used]] uintptr_t traceEnter(Saved *saved,
                                                                           int index) {
  const int error = errno;
  // A longjmp out of a handler or a callback leaves calls that will never return.
  while (depth > 0 && calls[depth - 1].place == saved)
    depth--;
  calls = calls ?: static_cast<Call *>(calloc(deepest + 1, sizeof(Call)));
  Call &call = calls[depth];
  const bool isFollowed = depth < deepest && !mayNotReturn(__start_signatures[index].name);
  depth += isFollowed;
  call = {__start_signatures + index, saved->returnAddress, saved, {}};
  const char *stack = reinterpret_cast<char *>(saved) - SAVED_AT + SAVED_ROOM;
  formatCall(call.line, *call.signature, *saved, reinterpret_cast<const uint32_t *>(stack));
  if (isFollowed)
    saved->returnAddress = uintptr_t(traceReturn);
  else
    print(call, " = ?");
  lastHostError = 0, errno = error;
  return targets[index];
}

extern "C" [[gnu::section(".text.trace"), gnu::used]] uintptr_t traceLeave(Saved *saved) {
  const int error = errno;
  while (depth > 1 && calls[depth - 1].place != saved)
    depth--;
  Call &call = calls[depth - 1];
  formatResult(call.line, *call.signature, *saved, lastHostError);
  print(call, "");
  const uintptr_t address = call.returnAddress;
  depth--, errno = error;
  return address;
}

#define TEXT(value) TEXT_OF(value)
#define TEXT_OF(value) #value

static_assert(SAVED_AT + sizeof(Saved) + 16 <= SAVED_ROOM);

// `arguments` and `results` move registers to or from a Saved, and `invoke` calls one of the two
// above.
asm(".equ ROOM, " TEXT(SAVED_ROOM) "\n.equ AT, " TEXT(SAVED_AT) "\n.equ COUNT, " TEXT(
    STUB_COUNT) "\n"
#if _MIPS_SIM == _ABIO32
                R"(
.equ FLOATS, AT + 32
.macro arguments move, float
  .irp n, 4, 5, 6, 7
    \move\()w $\n, AT + 4 * (\n - 4)($sp)
  .endr
  \float $f12, FLOATS($sp)
  \float $f14, FLOATS + 8($sp)
.endm
.macro results move, float
  \move\()w $2, AT($sp)
  \move\()w $3, AT + 4($sp)
  \float $f0, FLOATS($sp)
  \float $f2, FLOATS + 8($sp)
.endm
)"
#else
                R"(
.equ FLOATS, AT + 64
.macro arguments move, float
  .irp n, 4, 5, 6, 7, 8, 9, 10, 11
    \move\()d $\n, AT + 8 * (\n - 4)($sp)
  .endr
  .irp n, 12, 13, 14, 15, 16, 17, 18, 19
    \float $f\n, FLOATS + 8 * (\n - 12)($sp)
  .endr
.endm
.macro results move, float
  \move\()d $2, AT($sp)
  \move\()d $3, AT + 8($sp)
  \float $f0, FLOATS($sp)
  \float $f1, FLOATS + 8($sp)
  \float $f2, FLOATS + 16($sp)
  \float $f3, FLOATS + 24($sp)
.endm
)"
#endif
#if _MIPS_SIM == _ABI64
                ".macro pointer operation, operands:vararg\n d\\operation \\operands\n.endm\n"
                ".macro address move\n \\move\\()d $31, FLOATS + 64($sp)\n.endm\n"
#else
                ".macro pointer operation, operands:vararg\n \\operation \\operands\n.endm\n"
                ".macro address move\n \\move\\()w $31, FLOATS + 64($sp)\n.endm\n"
#endif
                R"(
.macro invoke function
  bal 2f
  pointer addiu, $4, $sp, AT
1: .word \function - 1b
2: lw $25, 0($31)
  pointer addu, $25, $25, $31
  jalr $25
  nop
.endm

.pushsection .text.trace, "ax", @progbits
.set push
.set noreorder
.globl traceStubs, traceReturn
.hidden traceStubs, traceReturn
.balign 8
traceStubs:
.equ INDEX, 0
.rept COUNT
  b traceCall
  li $24, INDEX
  .equ INDEX, INDEX + 1
.endr
traceCall:
  pointer addiu, $sp, $sp, -ROOM
  arguments s, sdc1
  address s
  move $5, $24
  invoke traceEnter
  move $25, $2
  arguments l, ldc1
  address l
  jr $25
  pointer addiu, $sp, $sp, ROOM
traceReturn:
  pointer addiu, $sp, $sp, -ROOM
  results s, sdc1
  invoke traceLeave
  move $31, $2
  results l, ldc1
  jr $31
  pointer addiu, $sp, $sp, ROOM
.set pop
.popsection
)");
