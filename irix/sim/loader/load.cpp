// The life of a program: its libraries are loaded, linked, initialised and finalised.
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "abi.h"
#include "death.h"
#include "debugger.h"
#include "helper.h"
#include "object.h"
#include "rld.h"

Object *executable;

static Object *lastInitialised;

void clearMarks() {
  for (Object *object = executable; object; object = object->next)
    object->marked = false;
}

void markDependencies(Object *root) {
  if (root->marked)
    return;
  root->marked = true;
  for (Object **needed = root->needed; needed && *needed; needed++)
    markDependencies(*needed);
}

static bool loadNeeded(Object &object) {
  size_t count = 0;
  for (const auto *item = object.dynamic; item && item->d_tag != DT_NULL; item++)
    count += item->d_tag == DT_NEEDED;
  Object **slot = object.needed = static_cast<Object **>(calloc(count + 1, sizeof(Object *)));
  for (const auto *item = object.dynamic; item && item->d_tag != DT_NULL; item++)
    if (item->d_tag == DT_NEEDED && !(*slot++ = findLibrary(object.strings + item->d_un.d_val)))
      return false;
  return true;
}

/// The list names libraries to load first, and DEFAULT stands for those that the program needs.
static bool loadListed() {
  const char *list = getenv(abi.listVariable) ?: getenv("_RLD_LIST");
  char *rest = list ? strdup(list) : nullptr;
  while (const char *name = strsep(&rest, ":")) {
    if (strcmp(name, "DEFAULT") == 0 ? !executable->needed && !loadNeeded(*executable)
                                     : *name && !findLibrary(name))
      return false;
  }
  if (list && !executable->needed)
    unsupported("%s lacks DEFAULT, which the simulator does not model", abi.listVariable);
  for (Object *object = executable; object; object = object->next)
    object->global = true;
  return true;
}

bool link(Object *root) {
  for (Object *object = executable; object; object = object->next)
    if (!object->needed && !loadNeeded(*object))
      return false;

  markDependencies(root);
  bool complete = true;
  for (Object *object = executable; object; object = object->next)
    if (!object->relocated)
      complete &= relocate(*object);
  clearMarks();
  if (!complete && !insideDlopen)
    report("Fatal Error", "this executable has unresolvable symbols");
  return complete;
}

/// DT_INIT_ARRAY and DT_FINI_ARRAY mean nothing to rld (RLD-33).
static void call(const Object &object, long tag) {
  if (auto *function = object.at<void()>(tag))
    function();
}

static void initialiseWithDependencies(Object &object) {
  if (object.initialised)
    return;
  object.initialised = true;
  for (Object **needed = object.needed; *needed; needed++)
    initialiseWithDependencies(**needed);
  // What dlopen brought in is finalised by dlclose or not at all.
  if (object.permanent) {
    object.initialisedPrevious = lastInitialised;
    lastInitialised = &object;
  }
  call(object, DT_INIT);
}

void initialise(Object *first) {
  if (!first)
    return;
  initialise(first->next);
  initialiseWithDependencies(*first);
}

void callFini(Object &object) { call(object, DT_FINI); }

const char *programPath() { return executable->fullPath; }

void runInitialisers() { initialise(executable); }

void runFinalisers() {
  while (Object *object = lastInitialised) {
    lastInitialised = object->initialisedPrevious;
    callFini(*object);
  }
}

static void requireGotSlot(const char *name) {
  const Symbol *symbol = findSymbol(*executable, name);
  if (symbol && size_t(symbol - executable->symbols) < executable->firstGotSymbol)
    crash(executable->path, "__Argc or __Argv is exported without a global GOT slot (RLD-22)");
}

void *loadProgram(const char *path, const char *name) {
  startMessages(name);
  reserveSystemAddresses();
  executable = mapExecutable(path);
  if (!executable || !loadListed() || !link(executable)) {
    handOverToXtc();
    showHeldMessages();
    _exit(1);
  }
  for (Object *object = executable; object; object = object->next)
    object->permanent = object->global = true;

  requireGotSlot("__Argc");
  requireGotSlot("__Argv");
  // The layout of rld's records is unknown for n32 and n64, so a program may rely only on there
  // being a list (RLD-23). This one is a single record of zeros.
  static Address record[32];
  if (void **head = executable->at<void *>(DT_MIPS_RLD_MAP))
    *head = isDebugged ? listForDebugger() : record;
  return reinterpret_cast<void *>(executable->entry);
}
