#include "arena.h"
#include "compat.h"
#include "lock.h"

#include <errno.h>
#include <grp.h>

static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;

static char **copy_members(char *const *members, struct Arena *arena) {
  size_t count = 1;
  while (members[count - 1])
    count++;
  char **copy = arena_take(arena, count * sizeof *copy, sizeof *copy);
  for (size_t i = 0; copy && i < count; i++) {
    copy[i] = members[i];
    arena_keep(arena, &copy[i]);
  }
  return copy;
}

// Finds the group of that name or, if it is null, of that number.
static int find(const char *name, gid_t id, struct group *group, struct Arena arena,
                struct group **result) {
  lock(&mutex);
  const struct group *found = name ? getgrnam(name) : getgrgid(id);
  if (found) {
    *group = *found;
    group->gr_mem = copy_members(found->gr_mem, &arena);
    arena_keep(&arena, &group->gr_name);
    arena_keep(&arena, &group->gr_passwd);
  }
  unlock(&mutex);
  *result = found && !arena.overflowed ? group : NULL;
  return arena.overflowed ? ERANGE : 0;
}

XTC_API int getgrnam_r(const char *name, struct group *group, char *buffer, size_t room,
                       struct group **result) {
  return find(name, 0, group, (struct Arena){buffer, room, false}, result);
}

XTC_API int getgrgid_r(gid_t id, struct group *group, char *buffer, size_t room,
                       struct group **result) {
  return find(NULL, id, group, (struct Arena){buffer, room, false}, result);
}
