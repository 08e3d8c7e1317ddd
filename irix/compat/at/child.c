#include "at.h"
#include "compat.h"
#include "descriptors.h"

#include <errno.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

struct answer {
  int result, error;
};

union rights {
  struct cmsghdr header;
  char bytes[CMSG_SPACE(sizeof(int))];
};

static _Noreturn void answer(int socket, int directory, const char *path, struct at_call call) {
  struct answer answer = {
      directory != AT_FDCWD && fchdir(directory) ? -1 : call.work(path, call.data), 0};
  answer.error = __xtc_errno();
  union rights rights = {{CMSG_LEN(sizeof(int)), SOL_SOCKET, SCM_RIGHTS}};
  memcpy(CMSG_DATA(&rights.header), &answer.result, sizeof(int));
  struct msghdr message = {
      .msg_iov = (struct iovec[]){{(void *)&answer, sizeof answer}, {call.data, call.size}},
      .msg_iovlen = 2,
      .msg_control = &rights,
      .msg_controllen = call.opens && answer.result >= 0 ? sizeof rights : 0};
  _exit(sendmsg(socket, &message, 0) < 0);
}

static int receive(int socket, struct at_call call) {
  struct answer answer;
  union rights rights;
  struct msghdr message = {.msg_iov = &(struct iovec){(void *)&answer, sizeof answer},
                           .msg_iovlen = 1,
                           .msg_control = &rights,
                           .msg_controllen = sizeof rights};
  ssize_t count = recvmsg(socket, &message, 0);
  if (count != sizeof answer)
    return count < 0 ? -1 : xtc_fail(EIO);
  if (answer.result < 0)
    return xtc_fail(answer.error);
  if (call.opens && !CMSG_FIRSTHDR(&message))
    return xtc_fail(EMFILE);
  if (call.opens)
    return memcpy(&answer.result, CMSG_DATA(&rights.header), sizeof(int)), answer.result;
  for (size_t done = 0; done < call.size; done += count)
    if ((count = read(socket, (char *)call.data + done, call.size - done)) <= 0)
      return xtc_fail(EIO);
  return answer.result;
}

int __xtc_at_in_child(int directory, const char *path, struct at_call call) {
  int ends[2];
  if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends))
    return -1;
  fcntl(ends[0], F_SETFD, FD_CLOEXEC);
  fcntl(ends[1], F_SETFD, FD_CLOEXEC);
  sigset_t mask = block_signals();
  pid_t child = fork();
  if (child == 0)
    answer(ends[1], directory, path, call);
  close_quietly(ends[1]);
  // Only opening a FIFO or a terminal can take long, and a signal may then interrupt it.
  if (child > 0 && call.opens && !wait_to_read(ends[0], 1000))
    sigprocmask(SIG_SETMASK, &mask, NULL);
  int result = child < 0 ? -1 : receive(ends[0], call), error = __xtc_errno();
  if (child > 0 && result < 0 && error == EINTR)
    kill(child, SIGKILL);
  while (child > 0 && waitpid(child, NULL, 0) < 0 && __xtc_errno() == EINTR) {
  }
  close(ends[0]);
  sigprocmask(SIG_SETMASK, &mask, NULL);
  __xtc_set_errno(error);
  return result;
}
