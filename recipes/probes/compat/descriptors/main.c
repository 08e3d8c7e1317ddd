#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

int main(void) {
  int pair[2], ends[2], received = -1;
  socketpair(AF_UNIX, SOCK_STREAM, 0, pair);
  pipe(ends);
  union {
    struct cmsghdr header;
    char bytes[CMSG_SPACE(sizeof(int))];
  } control = {{CMSG_LEN(sizeof(int)), SOL_SOCKET, SCM_RIGHTS}};
  char text[8] = "x";
  struct msghdr message = {.msg_iov = &(struct iovec){text, 1},
                           .msg_iovlen = 1,
                           .msg_control = &control,
                           .msg_controllen = sizeof control};
  memcpy(CMSG_DATA(&control.header), &ends[1], sizeof(int));
  printf("sent %d\n", (int)sendmsg(pair[0], &message, 0));
  close(ends[1]);
  memset(&control, 0, sizeof control);
  printf("received %d\n", (int)recvmsg(pair[1], &message, 0));
  for (struct cmsghdr *each = CMSG_FIRSTHDR(&message); each; each = CMSG_NXTHDR(&message, each))
    if (each->cmsg_type == SCM_RIGHTS)
      memcpy(&received, CMSG_DATA(each), sizeof received);
  write(received, "through", 8);
  close(received);
  read(ends[0], text, sizeof text);
  puts(text);
  return 0;
}
