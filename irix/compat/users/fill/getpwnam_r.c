#include "arena.h"
#include "compat.h"
#include "lock.h"

#include <errno.h>
#include <pwd.h>

static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;

// Finds the user of that name or, if it is null, of that number.
static int find(const char *name, uid_t id, struct passwd *user, struct Arena arena,
                struct passwd **result) {
  lock(&mutex);
  const struct passwd *found = name ? getpwnam(name) : getpwuid(id);
  if (found) {
    *user = *found;
    char **texts[] = {&user->pw_name,  &user->pw_passwd, &user->pw_age,  &user->pw_comment,
                      &user->pw_gecos, &user->pw_dir,    &user->pw_shell};
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++)
      arena_keep(&arena, texts[i]);
  }
  unlock(&mutex);
  *result = found && !arena.overflowed ? user : NULL;
  return arena.overflowed ? ERANGE : 0;
}

XTC_API int getpwnam_r(const char *name, struct passwd *user, char *buffer, size_t room,
                       struct passwd **result) {
  return find(name, 0, user, (struct Arena){buffer, room, false}, result);
}

XTC_API int getpwuid_r(uid_t id, struct passwd *user, char *buffer, size_t room,
                       struct passwd **result) {
  return find(NULL, id, user, (struct Arena){buffer, room, false}, result);
}
