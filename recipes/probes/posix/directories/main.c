#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static int by_name(const void *left, const void *right) { return strcmp(left, right); }

static void list(void) {
  char names[8][32];
  int count = 0, right_inodes = 0;
  struct stat status;
  DIR *directory = opendir(".");
  for (struct dirent *entry; count < 8 && (entry = readdir(directory));) {
    snprintf(names[count++], sizeof *names, "%.31s", entry->d_name);
    if (entry->d_name[0] != '.' && stat(entry->d_name, &status) == 0)
      right_inodes += status.st_ino == entry->d_ino;
  }
  printf("%d entries, %d inodes agree with stat\n", count, right_inodes);
  printf("dirfd is a directory: %d\n",
         fstat(dirfd(directory), &status) == 0 && S_ISDIR(status.st_mode));
  closedir(directory);

  qsort(names, count, sizeof *names, by_name);
  for (int i = 0; i < count; i++) {
    int match = fnmatch("*.c", names[i], FNM_PERIOD);
    printf("%s: %s\n", names[i],
           match == 0             ? "matches"
           : match == FNM_NOMATCH ? "differs"
                                  : "error");
  }
}

int main(void) {
  mkdir("tree", 0777);
  chdir("tree");
  char path[PATH_MAX];
  printf("in %s\n", strrchr(getcwd(path, sizeof path), '/'));
  close(creat(".hidden.c", 0666));
  close(creat("draft", 0666));
  rename("draft", "a rather long file name.c");
  mkdir("sub", 0777);
  list();
  printf("real path ends in %s\n", strrchr(realpath("sub/../sub/.", path), '/'));

  printf("rmdir %d\n", rmdir("sub"));
  DIR *gone = opendir("sub");
  printf("reopened %d, errno %d\n", gone != NULL, errno);
  return 0;
}
