// The counts come from statvfs. IRIX's own statfs adds the number of the type, which is first.
#include "compat.h"

#include <sys/statfs.h>
#include <sys/statvfs.h>

XTC_LIBC(statfs);
XTC_LIBC(fstatfs);

enum { BLOCK = 512 };

union answer {
  short type;
  struct statfs status;
  char room[256];
};

static int fill(struct statfs *result, short type, const struct statvfs *known) {
  __int64_t scale = known->f_frsize / BLOCK;
  *result = (struct statfs){type,
                            BLOCK,
                            BLOCK,
                            known->f_blocks * scale,
                            known->f_bfree * scale,
                            known->f_bavail * scale,
                            known->f_files,
                            known->f_ffree,
                            known->f_namemax};
  return 0;
}

XTC_API int statfs(const char *path, struct statfs *result, ...) {
  struct statvfs known;
  union answer answer;
  return statvfs(path, &known) ?: libc_statfs(path, &answer.status, sizeof(short), 0) ?: fill(result, answer.type, &known);
}

XTC_API int fstatfs(int file, struct statfs *result, ...) {
  struct statvfs known;
  union answer answer;
  return fstatvfs(file, &known) ?: libc_fstatfs(file, &answer.status, sizeof(short), 0) ?: fill(result, answer.type, &known);
}
