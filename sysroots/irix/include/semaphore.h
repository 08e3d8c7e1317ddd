/* POSIX's semaphores. The name of one is a path, and no wait has a time limit. */
#ifndef __IRIX_SEMAPHORE_H
#define __IRIX_SEMAPHORE_H

#include <fcntl.h>

/* sourced (Rust's libc) */
typedef struct {
  __uint64_t __opaque[8];
} sem_t;

/* guessed: the value that POSIX had in 1993 */
#define SEM_FAILED ((sem_t *)(-1L))

__IRIX_BEGIN_C
int sem_close(sem_t *);
int sem_destroy(sem_t *);
int sem_getvalue(sem_t *, int *);
int sem_init(sem_t *, int, unsigned int);
sem_t *sem_open(const char *, int, ...);
int sem_post(sem_t *);
int sem_trywait(sem_t *);
int sem_unlink(const char *);
int sem_wait(sem_t *);
__IRIX_END_C

#endif
