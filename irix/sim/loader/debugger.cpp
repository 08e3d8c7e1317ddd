#include "debugger.h"

#include <stdlib.h>

#include "libc/process.h"
#include "object.h"

bool isDebugged;

static r_debug list;

[[gnu::noinline]] static void listHasChanged() { asm volatile(""); }

static link_map *append(link_map *last, Address displacement, char *name, const void *dynamic) {
  auto *entry = static_cast<link_map *>(malloc(sizeof(link_map)));
  *entry = {displacement, name, static_cast<ElfW(Dyn) *>(const_cast<void *>(dynamic)), nullptr,
            last};
  return (last ? last->l_next : list.r_map) = entry;
}

static void makeList() {
  while (link_map *entry = list.r_map) {
    list.r_map = entry->l_next;
    free(entry);
  }
  link_map *last = nullptr;
  for (const Object *object = executable; object; object = object->next)
    if (!object->system)
      last = append(last, object->displacement, object->fullPath, object->dynamic);
  // With the simulator and its glibc on the list, gdb finds its way out of a call into libc.
  for (link_map *own = _r_debug.r_map; own; own = own->l_next) {
    char *name = own == _r_debug.r_map ? const_cast<char *>(simulatorPath) : own->l_name;
    last = append(last, own->l_addr, name, own->l_ld);
  }
}

void *listForDebugger() {
  list.r_version = 1;
  list.r_brk = Address(listHasChanged);
  makeList();
  return &list;
}

void tellDebugger() {
  if (!isDebugged)
    return;
  makeList();
  listHasChanged();
}
