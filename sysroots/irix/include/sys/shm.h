/* System V's shared memory. */
#ifndef __IRIX_SYS_SHM_H
#define __IRIX_SYS_SHM_H

#include <sys/ipc.h>

/* sourced (Rust's libc) */
#define SHM_R 0400
#define SHM_W 0200
#define SHM_RDONLY 010000
#define SHM_RND 020000

/* guessed: a multiple of every machine's page and cache alignment */
#define SHMLBA 0x40000

typedef unsigned long shmatt_t;

/* sourced (qemu-irix), up to the counts.
   guessed: a word follows each time, as in System V */
struct shmid_ds {
  struct ipc_perm shm_perm;
#if _MIPS_SZLONG == 64
  int __reserved1;
  size_t shm_segsz;
#else
  size_t shm_segsz;
  void *__reserved1;
#endif
  int __reserved2;
  pid_t shm_lpid;
  pid_t shm_cpid;
  shmatt_t shm_nattch;
  unsigned long __reserved3;
  time_t shm_atime;
  long __reserved4;
  time_t shm_dtime;
  long __reserved5;
  time_t shm_ctime;
  long __reserved6[9];
};

__IRIX_BEGIN_C
void *shmat(int, const void *, int);
int shmctl(int, int, struct shmid_ds *);
int shmdt(const void *);
int shmget(key_t, size_t, int);
__IRIX_END_C

#endif
