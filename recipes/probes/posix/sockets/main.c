#include <arpa/inet.h>
#include <errno.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <sys/select.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

/* Binds to a free port of this machine, and says which. */
static int bound(int type, struct sockaddr_in *address) {
  *address = (struct sockaddr_in){.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
  socklen_t size = sizeof *address;
  int fd = socket(AF_INET, type, 0);
  bind(fd, (struct sockaddr *)address, size);
  getsockname(fd, (struct sockaddr *)address, &size);
  return fd;
}

static int option(int fd, int level, int name) {
  int value = -1;
  socklen_t size = sizeof value;
  getsockopt(fd, level, name, &value, &size);
  return value;
}

static void stream(void) {
  struct sockaddr_in address, peer;
  socklen_t size = sizeof peer;
  int server = bound(SOCK_STREAM, &address), client = socket(AF_INET, SOCK_STREAM, 0);
  listen(server, 1);
  printf("connect %d\n", connect(client, (struct sockaddr *)&address, sizeof address));
  int accepted = accept(server, (struct sockaddr *)&peer, &size);
  printf("peer %s, size %d\n", inet_ntoa(peer.sin_addr), (int)size);
  setsockopt(client, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
  printf("no delay %d, stream %d\n", option(client, IPPROTO_TCP, TCP_NODELAY) > 0,
         option(client, SOL_SOCKET, SO_TYPE) == SOCK_STREAM);

  struct pollfd wanted = {accepted, POLLIN, 0};
  printf("poll before %d\n", poll(&wanted, 1, 0));
  send(client, "hello", 6, 0);
  fd_set readable;
  FD_ZERO(&readable);
  FD_SET(accepted, &readable);
  printf("select %d\n",
         select(accepted + 1, &readable, NULL, NULL, &(struct timeval){.tv_sec = 9}));
  char peeked[8] = "", text[8] = "";
  recv(accepted, peeked, 2, MSG_PEEK);
  recv(accepted, text, 6, MSG_WAITALL);
  shutdown(client, SHUT_WR);
  printf("%s %s, then %d\n", peeked, text, (int)read(accepted, peeked, 1));

  int deaf = bound(SOCK_STREAM, &address), refused = socket(AF_INET, SOCK_STREAM, 0);
  int result = connect(refused, (struct sockaddr *)&address, sizeof address);
  printf("refused %d\n", result == -1 && errno == ECONNREFUSED);
  close(deaf);
}

static void datagram(void) {
  struct sockaddr_in to, from, sender;
  socklen_t size = sizeof sender;
  int in = bound(SOCK_DGRAM, &to), out = bound(SOCK_DGRAM, &from);
  sendto(out, "one", 4, 0, (struct sockaddr *)&to, sizeof to);
  char text[8] = "";
  int count = recvfrom(in, text, sizeof text, 0, (struct sockaddr *)&sender, &size);
  printf("datagram %d %s, from its sender %d\n", count, text, sender.sin_port == from.sin_port);
}

static void local(void) {
  struct sockaddr_un address = {AF_UNIX, "socket"};
  int server = socket(AF_UNIX, SOCK_STREAM, 0), client = socket(AF_UNIX, SOCK_STREAM, 0);
  bind(server, (struct sockaddr *)&address, sizeof address);
  listen(server, 1);
  printf("local %d\n", connect(client, (struct sockaddr *)&address, sizeof address));
  unlink(address.sun_path);
}

int main(void) {
  stream();
  datagram();
  local();
  return 0;
}
