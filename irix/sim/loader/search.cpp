// Finds a library by name: DT_RPATH, then the library path, then the default folders.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "abi.h"
#include "object.h"
#include "rld.h"

bool threadsLoaded;

static bool isInDefaultFolder(const char *path) {
  size_t length = strrchr(path, '/') - path;
  for (const char *folder = abi.defaultPath; folder; folder = strchr(folder, ':')) {
    folder += *folder == ':';
    if (strcspn(folder, ":") == length && strncmp(folder, path, length) == 0)
      return true;
  }
  return false;
}

/// The default folders are IRIX's, not the host's: they hold the system libraries and no more.
static Object *tryPath(const char *path) {
  if (!isInDefaultFolder(path))
    return mapLibrary(path);
  for (const SystemLibrary *library = systemLibraries; library->soname; library++)
    if (strcmp(strrchr(path, '/') + 1, library->soname) == 0) {
      for (Object *object = executable; object; object = object->next)
        if (object->system == library)
          return object;
      auto *object = static_cast<Object *>(calloc(1, sizeof(Object)));
      object->path = strdup(path);
      object->soname = library->soname;
      object->system = library;
      threadsLoaded |= strcmp(library->soname, "libpthread.so") == 0;
      return object;
    }
  return nullptr;
}

static Object *tryFolders(const char *folders, const char *name, FILE *tried) {
  while (folders && *folders) {
    int length = strcspn(folders, ":");
    char *path;
    if (asprintf(&path, "%.*s/%s", length ?: 1, length ? folders : ".", name) < 0)
      abort();
    fprintf(tried, "%s:", path);
    Object *object = tryPath(path);
    free(path);
    if (object)
      return object;
    folders += length + (folders[length] == ':');
  }
  return nullptr;
}

static Object *search(const char *name, FILE *tried) {
  if (strchr(name, '/')) {
    fputs(name, tried);
    return tryPath(name);
  }
  // libc is the program's interpreter, so it is in memory before any search.
  if (strcmp(name, "libc.so.1") == 0)
    return tryFolders(abi.defaultPath, name, tried);
  // Every object's DT_RPATH serves every later search. DT_RUNPATH means nothing (RLD-19).
  for (Object *object = executable; object; object = object->next)
    if (Address rpath = object->tag(DT_RPATH))
      if (Object *found = tryFolders(object->strings + rpath, name, tried))
        return found;
  return tryFolders(getenv(abi.pathVariable) ?: getenv("LD_LIBRARY_PATH"), name, tried)
             ?: tryFolders(abi.defaultPath, name, tried);
}

static Object *append(Object *object) {
  Object **link = &executable;
  while (*link && *link != object)
    link = &(*link)->next;
  return *link = object;
}

Object *findLibrary(const char *name) {
  // Names are compared, not files: "./liba.so" and "liba.so" are two libraries.
  for (Object *object = executable->next; object; object = object->next)
    if (strcmp(object->soname, name) == 0 || strcmp(object->path, name) == 0)
      return object;

  char *paths;
  size_t length;
  FILE *tried = open_memstream(&paths, &length);
  Object *found = search(name, tried);
  fclose(tried);
  if (!found)
    report("Fatal Error", "cannot successfully map soname '%s' under any of the filenames %s ",
           name, paths);
  free(paths);
  if (!found)
    return nullptr;

  // A file without a soname goes by the name it was first asked for, which ends its path.
  if (found->soname == found->path)
    found->soname += strlen(found->path) - strlen(name);
  return append(found);
}
