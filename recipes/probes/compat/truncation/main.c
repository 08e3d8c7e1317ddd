#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

int main(void) {
  int pair[2], files[] = {open(".", O_RDONLY), open(".", O_RDONLY)};
  socketpair(AF_UNIX, SOCK_DGRAM, 0, pair);
  char text[4] = "abc";
  union {
    struct cmsghdr header;
    char bytes[CMSG_SPACE(sizeof files)];
  } control = {{CMSG_LEN(sizeof files), SOL_SOCKET, SCM_RIGHTS}};
  memcpy(CMSG_DATA(&control.header), files, sizeof files);
  struct iovec part = {text, sizeof text};
  struct msghdr message = {
      .msg_iov = &part, .msg_iovlen = 1, .msg_control = &control, .msg_controllen = sizeof control};
  sendmsg(pair[0], &message, 0);
  send(pair[0], "ab", 2, 0);
  part.iov_len = 2;
  for (int i = 0; i < 2; i++) {
    message.msg_controllen = CMSG_SPACE(sizeof(int));
    printf("got %d", (int)recvmsg(pair[1], &message, 0));
    printf(", cut %d %d\n", !!(message.msg_flags & MSG_TRUNC), !!(message.msg_flags & MSG_CTRUNC));
  }

  struct sockaddr_un own = {0};
  getsockname(pair[0], (struct sockaddr *)&own, &(socklen_t){sizeof own});
  printf("local %d\n", own.sun_family == AF_UNIX);
  socketpair(AF_UNIX, SOCK_STREAM, 0, pair);
  printf("at a mark %d\n", sockatmark(pair[0]) > 0);
  close(pair[1]);
  printf("broken %d\n", send(pair[0], "x", 1, MSG_NOSIGNAL) < 0 && errno == EPIPE);
  return 0;
}
