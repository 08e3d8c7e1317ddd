#include <arpa/inet.h>
#include <netdb.h>
#include <stdio.h>
#include <sys/socket.h>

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

static void convert(const char *text) {
  struct in_addr address;
  char back[16];
  int valid = inet_pton(AF_INET, text, &address);
  printf("%s: %s\n", text, valid ? inet_ntop(AF_INET, &address, back, sizeof back) : "no address");
}

int main(void) {
  convert("192.0.2.255");
  convert("192.0.2.256");
  resolve("192.0.2.1", "80", (struct addrinfo){0});
  resolve(NULL, "7", (struct addrinfo){.ai_flags = AI_PASSIVE, .ai_socktype = SOCK_DGRAM});
  resolve(NULL, "7", (struct addrinfo){.ai_family = AF_INET, .ai_socktype = SOCK_STREAM});
  resolve("a name", "80", (struct addrinfo){0});
  resolve("192.0.2.1", "65536", (struct addrinfo){0});
  resolve("192.0.2.1", "80", (struct addrinfo){.ai_family = AF_UNIX});
  return 0;
}
