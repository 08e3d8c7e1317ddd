// dlopen and its kin. A handle is the object itself.
#include <pthread.h>

#include "death.h"
#include "debugger.h"
#include "object.h"
#include "serve.h"

/// Recursive, because a DT_INIT or DT_FINI function may call back in.
static pthread_mutex_t listMutex = PTHREAD_RECURSIVE_MUTEX_INITIALIZER_NP;

struct ListLock {
  ListLock() { pthread_mutex_lock(&listMutex); }
  ~ListLock() { pthread_mutex_unlock(&listMutex); }
};

static Object *fromHandle(void *handle) {
  for (Object *object = executable; object; object = object->next)
    if (object == handle && object->opens)
      return object;
  setDlerror("libdl: invalid handle");
  return nullptr;
}

/// The first object that no open library needs. Bindings made through RTLD_GLOBAL do not count.
static Object *firstUnused(bool initialised) {
  for (Object *object = executable; object; object = object->next)
    if (object->opens || object->permanent)
      markDependencies(object);
  Object *unused = executable;
  while (unused && (unused->marked || unused->initialised != initialised))
    unused = unused->next;
  clearMarks();
  return unused;
}

static void unloadUnused() {
  // A DT_FINI function may itself close a library, and nothing may go while one still runs.
  static bool running;
  if (running)
    return;
  running = true;
  // In load order, even where that finalises a library before one that needs it.
  while (Object *object = firstUnused(true)) {
    object->initialised = false;
    callFini(*object);
  }
  Object *gone = nullptr;
  while (Object *object = firstUnused(false)) {
    Object **link = &executable;
    while (*link != object)
      link = &(*link)->next;
    *link = object->next;
    object->next = gone;
    gone = object;
  }
  if (gone)
    tellDebugger();
  while (Object *object = gone) {
    gone = object->next;
    unmap(object);
  }
  running = false;
}

SERVE(void *, dlopen, const char *name, int mode) {
  ListLock lock;
  int binding = mode & 0xff & ~irix_RTLD_GLOBAL;
  if (binding != irix_RTLD_LAZY && binding != irix_RTLD_NOW) {
    setDlerror("dlopen: invalid mode %d", mode);
    return nullptr;
  }

  insideDlopen = true;
  Object *root = name ? findLibrary(name) : executable;
  bool linked = root && link(root);
  insideDlopen = false;
  errno = 0; // From the folders that did not have it.
  if (!linked) {
    unloadUnused();
    return nullptr;
  }

  tellDebugger();
  takeDlerror();
  root->opens++;
  if (mode & irix_RTLD_GLOBAL) {
    markDependencies(root);
    for (Object *object = executable; object; object = object->next)
      object->global |= object->marked;
    clearMarks();
  }
  if (!root->initialised && !root->permanent)
    initialise(root);
  return root;
}

SERVE(void *, dlsym, void *handle, const char *name) {
  ListLock lock;
  Object *root = fromHandle(handle);
  if (!root)
    return nullptr;

  markDependencies(root);
  Definition definition = findIn(*root, name);
  for (Object *object = executable; object && !definition.found; object = object->next)
    if (object->marked || (root == executable && object->global))
      definition = findIn(*object, name);
  clearMarks();
  if (!definition.found)
    setDlerror("dlsym: Unable to locate symbol %s\n", name);
  return reinterpret_cast<void *>(boundAddress(name, definition));
}

SERVE(int, dlclose, void *handle) {
  ListLock lock;
  Object *object = fromHandle(handle);
  if (!object)
    return -1;
  object->opens--;
  unloadUnused();
  return 0;
}

SERVE(char *, dlerror) { return takeDlerror(); }

struct AddressDetails {
  const char *file;
  Address base;
  const char *name;
  Address start;
};

static bool describeAddress(Address address, AddressDetails &details) {
  ListLock lock;
  for (const Object *object = executable; object; object = object->next) {
    if (object->system || address < object->start || address >= object->end)
      continue;
    details = {object->path, object->start, nullptr, 0};
    for (const Symbol *symbol = object->symbols; symbol < object->symbols + object->symbolCount;
         symbol++) {
      Address start = addressOf(*object, *symbol);
      bool isNamed = symbol->st_shndx != SHN_UNDEF && ELF32_ST_TYPE(symbol->st_info) != STT_SECTION;
      if (isNamed && start <= address && start > details.start)
        details.name = object->strings + symbol->st_name, details.start = start;
    }
    return true;
  }
  return false;
}

SERVE_VARIADIC(void *, _rld_new_interface, unsigned request, ...) {
  if (request != irix__RLD_DLADDR || !irix___IRIX_LIBC_6_5)
    unsupported("_rld_new_interface was given the request %u, which the simulator does not model",
                request);
  va_list arguments;
  va_start(arguments, request);
  Address address = va_arg(arguments, Address);
  bool isFound = describeAddress(address, *va_arg(arguments, AddressDetails *));
  va_end(arguments);
  return reinterpret_cast<void *>(isFound);
}
