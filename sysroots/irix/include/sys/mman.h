/* Mapping memory. IRIX has no MAP_ANON: programs map /dev/zero. */
#ifndef __IRIX_SYS_MMAN_H
#define __IRIX_SYS_MMAN_H

#include <sys/types.h>

/* sourced (qemu-irix, mogrix) */
#define PROT_NONE 0
#define PROT_READ 1
#define PROT_WRITE 2
#define PROT_EXEC 4

#define MAP_SHARED 0x1
#define MAP_PRIVATE 0x2
#define MAP_FIXED 0x10
#define MAP_FAILED ((void *)(-1L))

#define MS_ASYNC 1
#define MS_INVALIDATE 2
#define MS_SYNC 4

/* sourced (mogrix) */
#define MADV_NORMAL 0
#define MADV_RANDOM 1
#define MADV_SEQUENTIAL 2
#define MADV_WILLNEED 3
#define MADV_DONTNEED 4

/* sourced (Rust's libc) */
#define MAP_FILE 0
#define MAP_AUTORESRV 0x100
#define MCL_CURRENT 1
#define MCL_FUTURE 2

__IRIX_BEGIN_C

int madvise(void *, size_t, int);
int mlock(const void *, size_t);
void *mmap(void *, size_t, int, int, int, off_t);
int mprotect(void *, size_t, int);
int msync(void *, size_t, int);
int munlock(const void *, size_t);
int munmap(void *, size_t);

int mlockall(int);
int munlockall(void);

/* measured: the name is the path of an ordinary file. */
int shm_open(const char *, int, mode_t);
int shm_unlink(const char *);
__IRIX_END_C

#endif
