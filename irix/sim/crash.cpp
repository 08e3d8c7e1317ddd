// The stack of a crash, in the lines that irix/crash/agent.c writes on a machine.
#include "crash.h"

#include <stdarg.h>
#include <stdio.h>
#include <ucontext.h>
#include <unistd.h>

#include "loader/object.h"

// These files are C as well as C++.
#include "frame.c"
#include "image.c"
#include "walk.c"

static char text[60000];
static size_t used;
static bool hasOwnFrame;

/// The simulator's own frames and glibc's become one, for the function that the program called.
static struct {
  bool isPending;
  const char *name, *soname;
} inSystem;

[[gnu::format(printf, 1, 2)]] static void add(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  size_t size = vsnprintf(text + used, sizeof text - used, format, arguments);
  va_end(arguments);
  if (size < sizeof text - used)
    used += size;
  text[used] = 0;
}

/// In o32, two instructions that find the GOT come before the prologue that the walk has found.
static bool isStartOf(Address function, Address start) {
  return start == function || (_MIPS_SIM == _ABIO32 && start == function + 8);
}

static void noteSystemFrame(Address start) {
  inSystem = {true, nullptr, "libc.so.1"};
  for (const SystemLibrary *library = systemLibraries; library->soname; library++)
    for (const Served *each = library->symbols; each < library->symbols + library->count; each++)
      if (isStartOf(Address(*each->address), start) && (!inSystem.name || *each->name != '_'))
        inSystem = {true, each->name, library->soname};
}

static void addSystemFrame() {
  if (inSystem.isPending)
    add("xtc-frame 0 %s 0 %s\n", inSystem.name ?: "-", inSystem.soname);
  inSystem.isPending = false;
}

static void addFrame(uintptr_t address, const image *image, const function *function) {
  const Object *object = executable;
  while (object && (object->system || address < object->start || address >= object->end))
    object = object->next;
  if (image && !object)
    return noteSystemFrame(function->start);
  addSystemFrame();
  hasOwnFrame = true;
  add("xtc-frame %lx - 0 %s\n", (unsigned long)(address - (object ? object->displacement : 0)),
      object ? object->fullPath : "");
}

const char *describeCrash(const siginfo_t &details, void *context) {
  const bool isFault = details.si_code > 0 && details.si_code != SI_KERNEL;
  if (!isFault && details.si_code != SI_KERNEL &&
      (details.si_signo != SIGABRT || details.si_pid != getpid()))
    return nullptr;
  const mcontext_t &saved = static_cast<ucontext_t *>(context)->uc_mcontext;
  if (isFault)
    add("xtc-crash 1 %d %lx\n", details.si_signo, (unsigned long)details.si_addr);
  else
    add("xtc-crash 1 %d -\n", details.si_signo);
  auto value = [&](int number) { return uintptr_t(saved.gregs[number]); };
  walk_stack({uintptr_t(saved.pc), value(SP), value(FP), value(RA)}, addFrame);
  if (!hasOwnFrame)
    addSystemFrame();
  return text;
}
