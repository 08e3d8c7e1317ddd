// Reading directories.
#include <dirent.h>
#include <stdlib.h>
#include <string.h>

#include "memory.h"
#include "translate.h"

struct Directory : irix_DIR {
  DIR *host;
  /// Entries read so far. The host's own positions do not fit o32's off_t.
  irix_off_t position;
  irix_dirent entry;
};

/// SGI's libc reads whichever descriptor is in dd_fd, and programs do replace it.
static Directory *toHost(irix_DIR *irix) {
  auto *directory = static_cast<Directory *>(irix);
  if (dirfd(directory->host) != directory->irix_dd_fd)
    if (DIR *host = fdopendir(directory->irix_dd_fd)) {
      free(directory->host); // Not closedir: the old number may be in use again.
      directory->host = host;
    }
  return directory;
}

SERVE(Directory *, opendir, const char *path) {
  DIR *host = opendir(path);
  if (!host)
    return nullptr;
  auto *directory = static_cast<Directory *>(calloc(1, sizeof(Directory)));
  directory->irix_dd_fd = dirfd(host);
  directory->host = host;
  return directory;
}

SERVE(int, closedir, Directory *directory) {
  int result = closedir(directory->host);
  free(directory);
  return result;
}

SERVE(irix_dirent *, readdir, Directory *directory) {
  dirent *host = readdir(directory->host);
  if (!host)
    return nullptr;
  irix_dirent &irix = directory->entry;
  irix.irix_d_ino = host->d_ino;
  irix.irix_d_off = ++directory->position;
  irix.irix_d_reclen = stpcpy(irix.irix_d_name, host->d_name) + 1 - reinterpret_cast<char *>(&irix);
  return &irix;
}

SERVE(int, readdir_r, Directory *directory, irix_dirent *entry, irix_dirent **result) {
  irix_dirent *next = serve_readdir(directory);
  *result = next ? static_cast<irix_dirent *>(memcpy(entry, next, next->irix_d_reclen)) : nullptr;
  return next ? 0 : toIrixError(errno);
}

SERVE(irix_off_t, telldir, Directory *directory) { return directory->position; }

SERVE(void, seekdir, Directory *directory, irix_off_t position) {
  rewinddir(directory->host);
  directory->position = 0;
  while (directory->position < position && serve_readdir(directory)) {
  }
}

SERVE(void, rewinddir, Directory *directory) { serve_seekdir(directory, 0); }

SERVE(int, alphasort, irix_dirent **left, irix_dirent **right) {
  return strcmp((*left)->irix_d_name, (*right)->irix_d_name);
}

SERVE(int, scandir, const char *path, irix_dirent ***result, int (*wanted)(irix_dirent *),
      int (*compare)(irix_dirent **, irix_dirent **)) {
  Directory *directory = serve_opendir(path);
  if (!directory)
    return -1;
  irix_dirent **entries = nullptr;
  int count = 0;
  while (irix_dirent *entry = serve_readdir(directory)) {
    if (wanted && !wanted(entry))
      continue;
    entries = static_cast<irix_dirent **>(reallocarray(entries, count + 1, sizeof *entries));
    entries[count] = static_cast<irix_dirent *>(allocateForProgram(sizeof *entry));
    *entries[count++] = *entry;
  }
  serve_closedir(directory);
  if (compare && count)
    qsort(entries, count, sizeof *entries, reinterpret_cast<comparison_fn_t>(compare));
  *result = static_cast<irix_dirent **>(allocateForProgram((count + 1) * sizeof *entries));
  memcpy(*result, entries, count * sizeof *entries);
  free(entries);
  return count;
}
