/* System V's semaphores. */
#ifndef __IRIX_SYS_SEM_H
#define __IRIX_SYS_SEM_H

#include <sys/ipc.h>

/* sourced (Rust's libc) */
struct sembuf {
  unsigned short sem_num;
  short sem_op;
  short sem_flg;
};

/* guessed: the layout and the numbers of System V, with room to spare */
#define SEM_UNDO 010000
#define GETNCNT 3
#define GETPID 4
#define GETVAL 5
#define GETALL 6
#define GETZCNT 7
#define SETVAL 8
#define SETALL 9

struct semid_ds {
  struct ipc_perm sem_perm;
  void *__reserved1;
  unsigned short sem_nsems;
  time_t sem_otime;
  long __reserved2;
  time_t sem_ctime;
  long __reserved3[9];
};

__IRIX_BEGIN_C
int semctl(int, int, int, ...);
int semget(key_t, int, int);
int semop(int, struct sembuf *, size_t);
__IRIX_END_C

#endif
