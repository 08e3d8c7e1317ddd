#include "compat.h"

#include <grp.h>
#include <stdbool.h>
#include <string.h>

static bool has_member(const struct group *group, const char *user) {
  for (char **member = group->gr_mem; *member; member++)
    if (!strcmp(*member, user))
      return true;
  return false;
}

XTC_API int getgrouplist(const char *user, gid_t first, gid_t *groups, int *count) {
  int room = *count;
  *count = 1;
  if (room > 0)
    *groups = first;
  setgrent();
  for (const struct group *group; (group = getgrent());)
    if (group->gr_gid != first && has_member(group, user) && ++*count <= room)
      groups[*count - 1] = group->gr_gid;
  endgrent();
  return *count <= room ? *count : -1;
}
