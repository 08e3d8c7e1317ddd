// Starts an IRIX program inside this process, as IRIX's kernel and rld would.
#include <alloca.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <unistd.h>

#include "death.h"
#include "helper.h"
#include "libc/process.h"
#include "loader/debugger.h"
#include "loader/rld.h"
#include "trace/trace.h"

const char *simulatorPath, *qemuPath;

/// Removes one of the launcher's private variables, and returns its value.
static char *take(const char *name) {
  char *value = getenv(name);
  unsetenv(name);
  return value;
}

static size_t length(char **list) {
  size_t count = 0;
  while (list[count])
    count++;
  return count;
}

/// __start expects argc, the arguments and the environment on top of the stack.
[[noreturn]] static void enter(void *entry, int argc, char **argv) {
  size_t variables = length(environ);
  auto **stack = static_cast<char **>(alloca((1 + argc + 1 + variables + 1) * sizeof(char *)));
  stack[0] = reinterpret_cast<char *>(long(argc));
  memcpy(stack + 1, argv, (argc + 1) * sizeof(char *));
  memcpy(stack + 1 + argc + 1, environ, (variables + 1) * sizeof(char *));
  asm volatile("move $25, %0\n move $sp, %1\n jr $25" : : "r"(entry), "r"(stack) : "$25", "memory");
  __builtin_unreachable();
}

/// The linker makes this main. Under that name, gdb would take it for the program's.
extern "C" int __wrap_main(int argc, char **argv) {
  if (argc < 2) {
    fputs("usage: irix-sim PROGRAM [ARG...]\n", stderr);
    return 2;
  }
  simulatorPath = argv[0];
  argc--, argv++;
  const char *path = argv[0];
  argv[0] = take("IRIX_SIM_ARGV0") ?: argv[0];
  qemuPath = take("IRIX_SIM_QEMU");
  xtcPath = take("IRIX_SIM_XTC");
  isDebugged = take("IRIX_SIM_DEBUG");
  if (take("IRIX_SIM_TRACE"))
    startTrace();
  if (take("IRIX_SIM_FIRST"))
    offerToXtc(path, argv);
  if (const char *libraryPath = take("IRIX_SIM_LIBRARY_PATH"))
    setenv("LD_LIBRARY_PATH", libraryPath, 1);
  if (const char *preload = take("IRIX_SIM_PRELOAD"))
    setenv("LD_PRELOAD", preload, 1);

#if _MIPS_SIM == _ABIO32
  // IRIX's o32 code keeps a double in a pair of registers. Debian's glibc works either way.
  if (prctl(PR_SET_FP_MODE, 0) != 0)
    unsupported("qemu cannot switch to 32-bit floating-point registers");
#endif

  // An R10000 starts a program with subnormal results flushed to zero.
  asm volatile("ctc1 %0, $31" : : "r"(1 << 24));

  installDefaultActions();
  void *entry = loadProgram(path, argv[0]);
  keepProgram();
  // Here `xtc debug` reads the program's symbols.
  if (isDebugged)
    kill(getpid(), SIGTRAP);
  runInitialisers();
  enter(entry, argc, argv);
}
