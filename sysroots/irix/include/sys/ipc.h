/* What the three kinds of System V's communication share. */
#ifndef __IRIX_SYS_IPC_H
#define __IRIX_SYS_IPC_H

#include <sys/types.h>

/* sourced (qemu-irix) */
struct ipc_perm {
  uid_t uid;
  gid_t gid;
  uid_t cuid;
  gid_t cgid;
  mode_t mode;
  unsigned long seq;
  key_t key;
  long __reserved[4];
};

/* sourced (Rust's libc) */
#define IPC_PRIVATE ((key_t)0)
#define IPC_CREAT 01000
#define IPC_EXCL 02000
#define IPC_NOWAIT 04000
#define IPC_RMID 10
#define IPC_SET 11

/* guessed: System V's number, which follows those above */
#define IPC_STAT 12

__IRIX_BEGIN_C
key_t ftok(const char *, int);
__IRIX_END_C

#endif
