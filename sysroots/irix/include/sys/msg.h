/* System V's message queues. */
#ifndef __IRIX_SYS_MSG_H
#define __IRIX_SYS_MSG_H

#include <sys/ipc.h>

typedef unsigned long msgqnum_t;
typedef unsigned long msglen_t;

/* guessed: the layout and the flag of System V, with room to spare */
#define MSG_NOERROR 010000

struct msqid_ds {
  struct ipc_perm msg_perm;
  void *__reserved1[2];
  msglen_t msg_cbytes;
  msgqnum_t msg_qnum;
  msglen_t msg_qbytes;
  pid_t msg_lspid;
  pid_t msg_lrpid;
  time_t msg_stime;
  long __reserved2;
  time_t msg_rtime;
  long __reserved3;
  time_t msg_ctime;
  long __reserved4[9];
};

__IRIX_BEGIN_C
int msgctl(int, int, struct msqid_ds *);
int msgget(key_t, int);
int msgrcv(int, void *, size_t, long, int);
int msgsnd(int, const void *, size_t, int);
__IRIX_END_C

#endif
