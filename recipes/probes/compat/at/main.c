#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/statfs.h>
#include <unistd.h>

static void check(const char *what, int holds) {
  printf("%s: %s\n", what, holds ? "yes" : strerror(errno));
}

int main(void) {
  char text[16] = "";
  struct stat status;
  mkdir("before", 0777);
  int top = open("before", O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  rename("before", "after");
  check("closes on exec", fcntl(top, F_GETFD) == FD_CLOEXEC &&
                              fcntl(fcntl(top, F_DUPFD_CLOEXEC, 20), F_GETFD) == FD_CLOEXEC);
  int file = openat(top, "file", O_RDWR | O_CREAT | O_NOFOLLOW, 0600);
  check("made in the renamed directory",
        file == top + 1 && write(file, "abc", 3) == 3 && !access("after/file", F_OK));
  check("space", !posix_fallocate(file, 0, 2000) && !posix_fadvise(file, 0, 0, POSIX_FADV_NORMAL) &&
                     !fstatat(top, "file", &status, 0) && status.st_size == 2000);
  check("link", !symlinkat("file", top, "link") && readlinkat(top, "link", text, sizeof text) == 4);
  check("not followed", openat(top, "link", O_WRONLY | O_TRUNC | O_NOFOLLOW) < 0 &&
                            errno == ELOOP && pread(file, text, 1, 0) == 1);
  check("no directory", openat(top, "file", O_RDONLY | O_DIRECTORY) < 0 && errno == ENOTDIR);
  check("mode and owner", !fchmodat(top, "file", 0640, 0) &&
                              !fchownat(top, "link", getuid(), -1, AT_SYMLINK_NOFOLLOW) &&
                              !faccessat(top, "file", R_OK, AT_EACCESS));
  check("times", !utimensat(top, "file", (struct timespec[]){{0, UTIME_OMIT}, {1000, 0}}, 0) &&
                     !fstat(file, &status) && status.st_mtime == 1000 && status.st_atime > 1000);
  check("a link has none",
        utimensat(top, "link", NULL, AT_SYMLINK_NOFOLLOW) < 0 && errno == ENOSYS);

  check("directory", !mkdirat(top, "inner", 0777));
  int inner = openat(top, "inner", O_RDONLY);
  check("across two", !renameat(top, "file", inner, "moved") &&
                          !linkat(inner, "moved", AT_FDCWD, "copy", 0) && !stat("copy", &status) &&
                          status.st_nlink == 2);
  check("pipes", !mkfifoat(inner, "one", 0600) && !mknodat(inner, "two", S_IFIFO | 0600, 0));
  DIR *listing = fdopendir(inner);
  int removed = 0;
  for (struct dirent *entry; (entry = readdir(listing));)
    removed += *entry->d_name != '.' && !unlinkat(dirfd(listing), entry->d_name, 0);
  check("emptied", removed == 3 && !closedir(listing) && !unlinkat(top, "inner", AT_REMOVEDIR));
  check("bad descriptor", mkdirat(inner, "x", 0777) < 0 && errno == EBADF);

  char *here = getcwd(NULL, 0), first[] = "aXXXXXX", second[] = "bXXXXXX.c";
  check("still here", here && !strstr(here, "/after") && !access("copy", F_OK));
  check("temporary", fcntl(mkostemp(first, O_CLOEXEC), F_GETFD) == FD_CLOEXEC &&
                         mkstemps(second, 2) >= 0 && !access(second, F_OK));
  int ends[2];
  check("pipe2", !pipe2(ends, O_NONBLOCK) && read(ends[0], text, 1) < 0 && errno == EAGAIN &&
                     dup3(ends[0], 30, O_CLOEXEC) == 30);
  struct statfs system;
  check("statfs", !statfs(".", &system) && !fstatfs(top, &system, sizeof system, 0) &&
                      system.f_bavail <= system.f_bfree && system.f_bfree <= system.f_blocks);
  return 0;
}
