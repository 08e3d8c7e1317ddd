#include <stdio.h>
#include <string.h>
#include <sys/msg.h>
#include <sys/sem.h>
#include <sys/shm.h>
#include <time.h>
#include <unistd.h>

static int is_now(time_t when) { return time(NULL) - when + 1u < 60; }

int main(void) {
  struct {
    long type;
    char text[4];
  } message = {5, "abc"};
  struct msqid_ds queue;
  int id = msgget(IPC_PRIVATE, 0600);
  msgsnd(id, &message, sizeof message.text, 0);
  msgctl(id, IPC_STAT, &queue);
  printf("queue %o %lu %d %d", queue.msg_perm.mode & 0777, queue.msg_qnum,
         queue.msg_lspid == getpid(), is_now(queue.msg_stime) && is_now(queue.msg_ctime));
  printf(" %d\n", (int)msgrcv(id, &message, 2, 5, MSG_NOERROR | IPC_NOWAIT));
  msgctl(id, IPC_RMID, NULL);

  struct semid_ds set;
  union {
    int value;
    struct semid_ds *status;
  } argument = {.value = 3};
  id = semget(IPC_PRIVATE, 2, 0600);
  semctl(id, 1, SETVAL, argument);
  semop(id, &(struct sembuf){1, -1, SEM_UNDO | IPC_NOWAIT}, 1);
  argument.status = &set;
  semctl(id, 0, IPC_STAT, argument);
  printf("semaphores %d %d %d %d\n", set.sem_nsems, semctl(id, 1, GETVAL),
         semctl(id, 1, GETPID) == getpid(), is_now(set.sem_otime) && is_now(set.sem_ctime));
  semctl(id, 0, IPC_RMID);

  struct shmid_ds segment;
  id = shmget(IPC_PRIVATE, 5000, 0600);
  char *first = shmat(id, NULL, 0), *second = shmat(id, NULL, SHM_RDONLY);
  shmctl(id, IPC_STAT, &segment);
  strcpy(first, "shared");
  char *placed = (char *)0x30000000 + SHMLBA;
  printf("placed %d\n", shmat(id, placed, 0) == placed);
  printf("%s %d %d %d %d\n", second, (int)segment.shm_segsz, (int)segment.shm_nattch,
         segment.shm_cpid == getpid(), is_now(segment.shm_atime) && is_now(segment.shm_ctime));
  printf("audit %d\n", sysconf(_SC_AUDIT) >= 0);
  return shmctl(id, IPC_RMID, NULL) || shmdt(first);
}
