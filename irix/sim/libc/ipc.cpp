// System V's messages, semaphores and shared memory.
#include <sys/mman.h>
#include <sys/msg.h>
#include <sys/sem.h>
#include <sys/shm.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "cancellation.h"
#include "translate.h"

ASSERT_SAME(IPC_CREAT);
ASSERT_SAME(IPC_EXCL);
ASSERT_SAME(IPC_NOWAIT);
ASSERT_SAME(MSG_NOERROR);
ASSERT_SAME(SEM_UNDO);
ASSERT_SAME(SHM_RDONLY);
ASSERT_SAME(SHM_RND);

static sembuf *toHost(irix_sembuf *operations) { return sameLayout<sembuf>(operations); }

FORWARD(ftok, msgget, semget, semop, shmdt, shmget)
FORWARD_WAITING(msgrcv, msgsnd)

/// qemu holds all of a program's address space, so a chosen place has to be claimed first.
SERVE(void *, shmat, int id, const void *address, int flags) {
  shmid_ds segment;
  if (!address || shmctl(id, IPC_STAT, &segment) != 0)
    return shmat(id, address, flags);
  auto *wanted =
      reinterpret_cast<void *>(flags & SHM_RND ? long(address) & -irix_SHMLBA : long(address));
  void *place = mmap(wanted, segment.shm_segsz, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  void *result =
      place == wanted ? shmat(id, wanted, flags | SHM_REMAP) : (errno = EINVAL, MAP_FAILED);
  if (result == MAP_FAILED)
    munmap(place, segment.shm_segsz);
  return result;
}

static void show(const ipc_perm &host, irix_ipc_perm &irix) {
  TO_IRIX(uid), TO_IRIX(gid), TO_IRIX(cuid), TO_IRIX(cgid), TO_IRIX(mode);
  irix.irix_key = host.__key;
}

static void change(const irix_ipc_perm &irix, ipc_perm &host) {
  TO_HOST(uid), TO_HOST(gid), TO_HOST(mode);
}

static void show(const msqid_ds &host, irix_msqid_ds &irix) {
  show(host.msg_perm, irix.irix_msg_perm);
  TO_IRIX(msg_qnum), TO_IRIX(msg_qbytes);
#if _MIPS_SIM == _ABI64
  TO_IRIX(msg_stime), TO_IRIX(msg_rtime), TO_IRIX(msg_ctime);
  // qemu 7.2 writes these two numbers in 64 bits each.
  irix.irix_msg_lspid = host.msg_lspid ?: host.msg_lrpid;
  irix.irix_msg_lrpid = host.msg_lspid ? host.msg_lrpid : host.__glibc_reserved4;
#else
  TO_IRIX(msg_lspid), TO_IRIX(msg_lrpid);
  // qemu 7.2 writes these times where their high words belong.
  irix.irix_msg_stime = host.msg_stime ?: host.__msg_stime_high;
  irix.irix_msg_rtime = host.msg_rtime ?: host.__msg_rtime_high;
  irix.irix_msg_ctime = host.msg_ctime ?: host.__msg_ctime_high;
#endif
  irix.irix_msg_cbytes = host.__msg_cbytes;
}

static void show(const semid_ds &host, irix_semid_ds &irix) {
  show(host.sem_perm, irix.irix_sem_perm);
  TO_IRIX(sem_nsems), TO_IRIX(sem_otime), TO_IRIX(sem_ctime);
}

static void show(const shmid_ds &host, irix_shmid_ds &irix) {
  show(host.shm_perm, irix.irix_shm_perm);
  TO_IRIX(shm_segsz), TO_IRIX(shm_lpid), TO_IRIX(shm_cpid), TO_IRIX(shm_nattch);
  TO_IRIX(shm_atime), TO_IRIX(shm_dtime), TO_IRIX(shm_ctime);
}

static void change(const irix_msqid_ds &irix, msqid_ds &host) {
  change(irix.irix_msg_perm, host.msg_perm);
  TO_HOST(msg_qbytes);
}
static void change(const irix_semid_ds &irix, semid_ds &host) {
  change(irix.irix_sem_perm, host.sem_perm);
}
static void change(const irix_shmid_ds &irix, shmid_ds &host) {
  change(irix.irix_shm_perm, host.shm_perm);
}

/// The three commands that every kind of object has.
template <class Host, class Irix>
static int control(int (*call)(int, int, Host *), int id, int command, Irix *irix) {
  Host host = {};
  if (command == irix_IPC_RMID)
    return call(id, IPC_RMID, &host);
  if (command != irix_IPC_STAT && command != irix_IPC_SET)
    return fail(EINVAL);
  if (call(id, IPC_STAT, &host) != 0)
    return -1;
  if (command == irix_IPC_SET)
    return change(*irix, host), call(id, IPC_SET, &host);
  return show(host, *irix = {}), 0;
}

/// glibc's msgctl would drop the times that qemu misplaces.
static int controlQueue(int id, int command, msqid_ds *host) {
  constexpr int newLayout = 0x100;
#if _MIPS_SIM == _ABIO32
  constexpr int msgctlCall = 14;
  return syscall(SYS_ipc, msgctlCall, id, command | newLayout, 0, host);
#else
  return syscall(SYS_msgctl, id, command | newLayout, host);
#endif
}

SERVE(int, msgctl, int id, int command, irix_msqid_ds *irix) {
  return control(controlQueue, id, command, irix);
}
SERVE(int, shmctl, int id, int command, irix_shmid_ds *irix) {
  return control(shmctl, id, command, irix);
}

union Argument {
  int value;
  irix_semid_ds *status;
  semid_ds *hostStatus;
};

static int controlSemaphores(int id, int index, int command, Argument argument) {
  static constexpr Constant commands[] = {BOTH(GETNCNT), BOTH(GETPID), BOTH(GETVAL), BOTH(GETALL),
                                          BOTH(GETZCNT), BOTH(SETVAL), BOTH(SETALL)};
  if (hostValue(commands, command) != invalid)
    return semctl(id, index, hostValue(commands, command), argument);
  auto call = +[](int id, int command, semid_ds *host) {
    return semctl(id, 0, command, Argument{.hostStatus = host});
  };
  return control(call, id, command, argument.status);
}

SERVE_VARIADIC(int, semctl, int id, int index, int command, ...) {
  WITH_ARGUMENTS(command, controlSemaphores(id, index, command, va_arg(arguments, Argument)));
}
