/* Hosts, services and protocols. Only late releases have getaddrinfo. */
#ifndef __IRIX_NETDB_H
#define __IRIX_NETDB_H

#include <netinet/in.h>

/* measured; GNAT agrees */
#define NETDB_INTERNAL (-1)
#define NETDB_SUCCESS 0
#define HOST_NOT_FOUND 1
#define TRY_AGAIN 2
#define NO_RECOVERY 3
#define NO_DATA 4
#define NO_ADDRESS NO_DATA

struct hostent {
  char *h_name;
  char **h_aliases;
  int h_addrtype;
  int h_length;
  char **h_addr_list;
};
#define h_addr h_addr_list[0]

struct servent {
  char *s_name;
  char **s_aliases;
  int s_port;
  char *s_proto;
};

struct netent {
  char *n_name;
  char **n_aliases;
  int n_addrtype;
  in_addr_t n_net;
};

struct protoent {
  char *p_name;
  char **p_aliases;
  int p_proto;
};

__IRIX_BEGIN_C

extern int h_errno;

struct hostent *gethostbyaddr(const void *, int, int);
struct hostent *gethostbyname(const char *);
struct protoent *getprotobyname(const char *);
struct protoent *getprotobynumber(int);
struct servent *getservbyname(const char *, const char *);
struct servent *getservbyport(int, const char *);
void herror(const char *);
char *hstrerror(int);

struct netent *getnetbyaddr(in_addr_t, int);
struct netent *getnetbyname(const char *);
int innetgr(const char *, const char *, const char *, const char *);

void sethostent(int);
struct hostent *gethostent(void);
void endhostent(void);
void setnetent(int);
struct netent *getnetent(void);
void endnetent(void);
void setprotoent(int);
struct protoent *getprotoent(void);
void endprotoent(void);
void setservent(int);
struct servent *getservent(void);
void endservent(void);
__IRIX_END_C

#endif
