// The *at functions that make or remove one entry of a directory.
#include "at.h"
#include "compat.h"

#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

struct node {
  mode_t mode;
  dev_t device;
};

static int make_directory(const char *path, void *mode) { return mkdir(path, *(mode_t *)mode); }
static int make_fifo(const char *path, void *mode) { return mkfifo(path, *(mode_t *)mode); }
static int make_link(const char *path, void *text) { return symlink(*(const char **)text, path); }

static int make_node(const char *path, void *data) {
  const struct node *node = data;
  return mknod(path, node->mode, node->device);
}

static int remove_entry(const char *path, void *flags) {
  return *(int *)flags ? rmdir(path) : unlink(path);
}

XTC_API int mkdirat(int directory, const char *path, mode_t mode) {
  return __xtc_at(directory, path, AT_CALL(make_directory, mode));
}

XTC_API int mkfifoat(int directory, const char *path, mode_t mode) {
  return __xtc_at(directory, path, AT_CALL(make_fifo, mode));
}

XTC_API int mknodat(int directory, const char *path, mode_t mode, dev_t device) {
  struct node node = {mode, device};
  return __xtc_at(directory, path, AT_CALL(make_node, node));
}

XTC_API int symlinkat(const char *text, int directory, const char *path) {
  return __xtc_at(directory, path, AT_CALL(make_link, text));
}

XTC_API int unlinkat(int directory, const char *path, int flags) {
  return flags & ~AT_REMOVEDIR ? xtc_fail(EINVAL)
                               : __xtc_at(directory, path, AT_CALL(remove_entry, flags));
}
