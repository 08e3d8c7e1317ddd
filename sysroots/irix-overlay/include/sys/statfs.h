/* Replaces the sysroot's header. This statfs takes IRIX's four arguments or the usual two, and has
 * the members of both forms. Its blocks have 512 bytes, as IRIX's do. */
#ifndef __XTC_SYS_STATFS_H
#define __XTC_SYS_STATFS_H

#include <sys/types.h>

struct statfs {
  long f_type;
  long f_bsize;
  long f_frsize;
  __int64_t f_blocks;
  __int64_t f_bfree;
  __int64_t f_bavail;
  __int64_t f_files;
  __int64_t f_ffree;
  long f_namelen;
};
#define f_fstyp f_type

__XTC_BEGIN_C
int fstatfs(int, struct statfs *, ...) __XTC_WRAPPED(fstatfs);
int statfs(const char *, struct statfs *, ...) __XTC_WRAPPED(statfs);
__XTC_END_C

#endif
