#include <netdb.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

static void resolve(const char *name, const char *service, struct addrinfo hints) {
  struct addrinfo *list;
  hints.ai_flags |= AI_NUMERICHOST;
  int error = getaddrinfo(name, service, &hints, &list);
  if (error) {
    puts(gai_strerror(error));
    return;
  }
  for (const struct addrinfo *each = list; each; each = each->ai_next) {
    char host[NI_MAXHOST], port[NI_MAXSERV];
    getnameinfo(each->ai_addr, each->ai_addrlen, host, sizeof host, port, sizeof port,
                NI_NUMERICHOST | NI_NUMERICSERV);
    printf("%s %s %s\n", host, port, each->ai_socktype == SOCK_STREAM ? "stream" : "datagram");
  }
  freeaddrinfo(list);
}

static void pass_descriptor(void) {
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
}

int main(void) {
  resolve("192.0.2.1", "80", (struct addrinfo){0});
  resolve(NULL, "7", (struct addrinfo){.ai_flags = AI_PASSIVE, .ai_socktype = SOCK_DGRAM});
  resolve(NULL, "7", (struct addrinfo){.ai_family = AF_INET, .ai_socktype = SOCK_STREAM});
  resolve("a name", "80", (struct addrinfo){0});
  resolve("192.0.2.1", "65536", (struct addrinfo){0});
  resolve("192.0.2.1", "80", (struct addrinfo){.ai_family = AF_UNIX});
  pass_descriptor();
  return 0;
}
