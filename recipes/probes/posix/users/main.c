#include <errno.h>
#include <fcntl.h>
#include <grp.h>
#include <pwd.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>

static char buffer[16384];

static void users(void) {
  struct passwd *found = getpwnam("root"), user;
  printf("%s is %d, at home in a folder: %d\n", found->pw_name, (int)found->pw_uid,
         found->pw_dir[0] == '/');
  int error = getpwuid_r(0, &user, buffer, sizeof buffer, &found);
  printf("by number: error %d, %d, in the buffer %d\n", error, (int)found->pw_uid,
         user.pw_dir >= buffer && user.pw_dir < buffer + sizeof buffer);
  getpwnam_r("no such user", &user, buffer, sizeof buffer, &found);
  printf("absent %d\n", !found);
  printf("too small %d\n", getpwnam_r("root", &user, buffer, 2, &found) == ERANGE);
}

static void groups(void) {
  struct group *found, group;
  char name[64];
  snprintf(name, sizeof name, "%s", getgrgid(0)->gr_name);
  int error = getgrnam_r(name, &group, buffer, sizeof buffer, &found);
  printf("group: error %d, %d, has a list %d\n", error, (int)found->gr_gid, group.gr_mem != NULL);
  error = getgrgid_r(0, &group, buffer, sizeof buffer, &found);
  printf("by number: error %d, the same name %d\n", error, !strcmp(found->gr_name, name));
}

static void limits(void) {
  struct rlimit limit;
  getrlimit(RLIMIT_NOFILE, &limit);
  limit.rlim_cur = 20;
  printf("setrlimit %d\n", setrlimit(RLIMIT_NOFILE, &limit));
  int last = -1;
  for (int fd; (fd = open("/dev/null", O_RDONLY)) >= 0;)
    last = fd;
  printf("the last descriptor is %d: %d\n", last, errno == EMFILE);
}

int main(void) {
  users();
  groups();
  limits();
  return 0;
}
