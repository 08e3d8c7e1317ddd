#include "../actions.h"
#include "compat.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef posix_spawn_file_actions_t Actions;
typedef struct __xtc_file_action Action;

XTC_API int posix_spawn_file_actions_init(Actions *actions) {
  *actions = (Actions){0};
  return 0;
}

XTC_API int posix_spawn_file_actions_destroy(Actions *actions) {
  for (int i = 0; i < actions->__count; i++)
    free(actions->__list[i].path);
  free(actions->__list);
  return 0;
}

static int add(Actions *actions, Action action, const char *path) {
  if (action.file < 0 || action.source < 0 || action.file >= getdtablesize() ||
      action.source >= getdtablesize())
    return EBADF;
  Action *list = reallocarray(actions->__list, actions->__count + 1, sizeof *list);
  if (list)
    actions->__list = list;
  if (!list || (path && !(action.path = strdup(path))))
    return ENOMEM;
  list[actions->__count++] = action;
  return 0;
}

XTC_API int posix_spawn_file_actions_addopen(Actions *actions, int file, const char *path,
                                             int flags, mode_t mode) {
  return add(actions, (Action){OPEN, .file = file, .flags = flags, .mode = mode}, path);
}

XTC_API int posix_spawn_file_actions_addclose(Actions *actions, int file) {
  return add(actions, (Action){CLOSE, .file = file}, NULL);
}

XTC_API int posix_spawn_file_actions_adddup2(Actions *actions, int source, int file) {
  return add(actions, (Action){COPY, .file = file, .source = source}, NULL);
}

XTC_API int posix_spawn_file_actions_addchdir(Actions *actions, const char *path) {
  return add(actions, (Action){.kind = GO_TO_PATH}, path);
}

XTC_API int posix_spawn_file_actions_addfchdir(Actions *actions, int file) {
  return add(actions, (Action){GO_TO_FILE, .file = file}, NULL);
}
