// What is known of a file and of its file system.
#include "status.h"

#include <mntent.h>
#include <string.h>
#include <sys/statvfs.h>
#include <sys/sysmacros.h>
#include <unistd.h>
#include <utime.h>

#include "death.h"
#include "translate.h"

ASSERT_SAME(S_IFMT);
ASSERT_SAME(S_IFLNK);
ASSERT_SAME(S_IFSOCK);

static irix_dev_t irixDevice(dev_t host) { return irix_makedev(major(host) & 0x1ff, minor(host)); }

struct irix_stat irixStatus(const struct stat &host) {
  struct irix_stat irix = {};
  TO_IRIX(st_ino), TO_IRIX(st_mode), TO_IRIX(st_nlink), TO_IRIX(st_uid), TO_IRIX(st_gid);
  TO_IRIX(st_size), TO_IRIX(st_blksize), TO_IRIX(st_blocks);
  irix.irix_st_dev = irixDevice(host.st_dev);
  irix.irix_st_rdev = irixDevice(host.st_rdev);
  irix.irix_st_atim = irixTime(host.st_atim);
  irix.irix_st_mtim = irixTime(host.st_mtim);
  irix.irix_st_ctim = irixTime(host.st_ctim);
  return irix;
}

static int convert(int result, const struct stat &host, struct irix_stat &irix) {
  if (result != 0)
    return result;
  irix = irixStatus(host);
  return irix.irix_st_size == host.st_size ? 0 : fail(EOVERFLOW);
}

SERVE(int, stat, const char *path, struct irix_stat *irix) {
  struct stat host;
  return convert(stat(path, &host), host, *irix);
}

SERVE(int, lstat, const char *path, struct irix_stat *irix) {
  struct stat host;
  return convert(lstat(path, &host), host, *irix);
}

SERVE(int, fstat, int file, struct irix_stat *irix) {
  struct stat host;
  return convert(fstat(file, &host), host, *irix);
}

/// The stat of SGI's header passes on the version of the structure that it was compiled with.
template <auto plain, class File>
static int versioned(int version, File file, struct irix_stat *irix) {
  constexpr int native = _MIPS_SIM == _ABIO32 ? 2 : 3;
  if (version != 2 && version != native)
    unsupported("_xstat was asked for version %d of struct stat, which the simulator does not "
                "model. Call stat, and not stat64",
                version);
  ErrnoScope scope;
  return plain(file, irix);
}

SERVE_ADDRESS(_xstat, versioned<serve_stat, const char *>)
SERVE_ADDRESS(_lxstat, versioned<serve_lstat, const char *>)
SERVE_ADDRESS(_fxstat, versioned<serve_fstat, int>)

static int convert(int result, const struct statvfs &host, struct irix_statvfs &irix) {
  static constexpr Constant flags[] = {BOTH(ST_RDONLY), BOTH(ST_NOSUID)};
  if (result != 0)
    return result;
  irix = {};
  TO_IRIX(f_bsize), TO_IRIX(f_frsize), TO_IRIX(f_blocks), TO_IRIX(f_bfree), TO_IRIX(f_bavail);
  TO_IRIX(f_files), TO_IRIX(f_ffree), TO_IRIX(f_favail), TO_IRIX(f_fsid), TO_IRIX(f_namemax);
  irix.irix_f_flag = irixFlags(flags, host.f_flag);
  return 0;
}

SERVE(int, statvfs, const char *path, struct irix_statvfs *irix) {
  struct statvfs host;
  return convert(statvfs(path, &host), host, *irix);
}

SERVE(int, fstatvfs, int file, struct irix_statvfs *irix) {
  struct statvfs host;
  return convert(fstatvfs(file, &host), host, *irix);
}

/// Its counts are of blocks of 512 bytes, and it fills no more than `size` bytes.
static int convert(int result, const struct statvfs &host, struct irix_statfs *given, size_t size) {
  if (result != 0)
    return result;
  struct irix_statfs irix = {};
  TO_IRIX(f_bsize), TO_IRIX(f_files), TO_IRIX(f_ffree);
  irix.irix_f_blocks = host.f_blocks * (host.f_frsize / irix_DEV_BSIZE);
  irix.irix_f_bfree = host.f_bfree * (host.f_frsize / irix_DEV_BSIZE);
  return memcpy(given, &irix, size < sizeof irix ? size : sizeof irix), 0;
}

SERVE(int, statfs, const char *path, struct irix_statfs *irix, int size, int type) {
  struct statvfs host;
  return type ? fail(EINVAL) : convert(statvfs(path, &host), host, irix, size);
}

SERVE(int, fstatfs, int file, struct irix_statfs *irix, int size, int type) {
  struct statvfs host;
  return type ? fail(EINVAL) : convert(fstatvfs(file, &host), host, irix, size);
}

static mntent *toHost(irix_mntent *irix) { return sameLayout<mntent>(irix); }
static const mntent *toHost(const irix_mntent *irix) { return sameLayout<const mntent>(irix); }

FORWARD(addmntent, hasmntopt)
SERVE(irix_mntent *, getmntent, FILE *table) { return sameLayout<irix_mntent>(getmntent(table)); }

SERVE(int, utime, const char *path, const irix_utimbuf *times) {
  if (!times)
    return utime(path, nullptr);
  utimbuf host{times->irix_actime, times->irix_modtime};
  return utime(path, &host);
}

SERVE(int, utimes, const char *path, const irix_timeval *times) {
  if (!times)
    return utimes(path, nullptr);
  timeval host[] = {hostTime(times[0]), hostTime(times[1])};
  // The older libc passes on whole seconds only.
  if (!irix___IRIX_LIBC_6_5)
    host[0].tv_usec = host[1].tv_usec = 0;
  return utimes(path, host);
}

static constexpr Constant pathLimits[] = {
    BOTH(_PC_LINK_MAX),         BOTH(_PC_MAX_CANON), BOTH(_PC_MAX_INPUT), BOTH(_PC_NAME_MAX),
    BOTH(_PC_PATH_MAX),         BOTH(_PC_PIPE_BUF),  BOTH(_PC_NO_TRUNC),  BOTH(_PC_VDISABLE),
    BOTH(_PC_CHOWN_RESTRICTED), BOTH(_PC_SYNC_IO),   BOTH(_PC_PRIO_IO),   BOTH(_PC_ASYNC_IO),
    BOTH(_PC_FILESIZEBITS)};

static long pathLimit(int name, long host) {
  return name == irix__PC_PATH_MAX && host >= 0 ? irix_PATH_MAX : host;
}

SERVE(long, pathconf, const char *path, int name) {
  return pathLimit(name, pathconf(path, hostValue(pathLimits, name)));
}

SERVE(long, fpathconf, int file, int name) {
  return pathLimit(name, fpathconf(file, hostValue(pathLimits, name)));
}
