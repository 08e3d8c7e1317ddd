// The model of rld: what its files share.
#pragma once

#include <elf.h>
#include <link.h>
#include <stddef.h>
#include <stdint.h>

#include "served.h"

using Address = uintptr_t;
using Symbol = ElfW(Sym);

/// An executable or DSO in memory, or one of the system libraries that the simulator plays.
struct Object {
  Object *next; ///< The load list: the executable, then breadth first.
  char *path;
  char *fullPath; ///< For xtc and gdb, since the program may change its folder.
  const char *soname;
  const SystemLibrary *system; ///< When set, nothing that comes from a file is.

  Address start, end, displacement, entry;
  const ElfW(Dyn) * dynamic;
  const Symbol *symbols;
  const char *strings;
  const Elf32_Word *hash;
  size_t symbolCount, firstGotSymbol;
  bool bucketsNotPowerOfTwo, symbolic;

  Object **needed; ///< Ends with a null pointer.
  unsigned opens;  ///< Calls to dlopen that returned it, less those to dlclose.
  bool permanent;  ///< Loaded at start-up.
  bool global;     ///< Every object sees its symbols.
  bool relocated, initialised;
  bool marked;                 ///< Scratch, for markDependencies.
  Object *initialisedPrevious; ///< The object whose DT_INIT ran before this one's.

  /// The value of a dynamic tag, or 0.
  Address tag(long wanted) const {
    for (const auto *item = dynamic; item && item->d_tag != DT_NULL; item++)
      if (item->d_tag == wanted)
        return item->d_un.d_val;
    return 0;
  }

  /// What a dynamic tag points at, or null.
  template <class T> T *at(long wanted) const {
    Address address = tag(wanted);
    return address ? reinterpret_cast<T *>(address + displacement) : nullptr;
  }
};

/// The head of the load list.
extern Object *executable;

// messages.cpp
void startMessages(const char *program);
/// Logs "PID:PROGRAM: rld: LEVEL: ...". During dlopen, it keeps the text for dlerror instead.
[[gnu::format(printf, 2, 3)]] void report(const char *level, const char *format, ...);
/// Under a runner there is no log, so messages are held, and go to stderr if the program fails.
void showHeldMessages();
/// Dies as rld does on this input, and adds the explanation that rld does not give.
[[noreturn]] void crash(const char *path, const char *reason);
/// Adds a line of the simulator's own to rld's.
void note(const char *path, const char *text);
/// While one of these lives, a fault is blamed on the file. Like rld, the simulator trusts tables.
struct Activity {
  const char *path, *failure;
  const Activity *outer;
  Activity(const char *path, const char *failure);
  ~Activity();
};
[[gnu::format(printf, 1, 2)]] void setDlerror(const char *format, ...);
char *takeDlerror();
extern bool insideDlopen;

// map.cpp
void reserveSystemAddresses();
Object *mapExecutable(const char *path);
Object *mapLibrary(const char *path);
void unmap(Object *object);

// isa.cpp
void restrictToIsa(const Object &object, int file);

// search.cpp
/// The library that `name` stands for: one in the load list, or a new one added to its end.
Object *findLibrary(const char *name);

// symbols.cpp
struct Definition {
  bool found, weak;
  Address address;
  bool system = false;
};
/// The address that a program gets for a definition.
Address boundAddress(const char *name, const Definition &definition);
Address addressOf(const Object &object, const Symbol &symbol);
const Symbol *findSymbol(const Object &object, const char *name);
Definition findIn(const Object &object, const char *name);
/// Searches the global objects and the marked ones.
Definition resolve(const char *name);

// relocate.cpp
bool relocate(Object &object);

// load.cpp
/// Marks `root` and all that it needs. Marks that are already set stay.
void markDependencies(Object *root);
void clearMarks();
/// Loads what `root` needs, and relocates all that is new.
bool link(Object *root);
void initialise(Object *first);
void callFini(Object &object);
