#ifndef __XTC_NET_IF_H
#define __XTC_NET_IF_H

#include <sys/socket.h>
#include <xtc/prelude.h>

#pragma push_macro("if_nameindex")
#pragma push_macro("if_freenameindex")
#pragma push_macro("if_indextoname")
#pragma push_macro("if_nametoindex")
#define if_nameindex __irix_if_nameindex
#define if_freenameindex __irix_if_freenameindex
#define if_indextoname __irix_if_indextoname
#define if_nametoindex __irix_if_nametoindex
#include_next <net/if.h>
#pragma pop_macro("if_nameindex")
#pragma pop_macro("if_freenameindex")
#pragma pop_macro("if_indextoname")
#pragma pop_macro("if_nametoindex")

#ifndef IF_NAMESIZE
#define IF_NAMESIZE IFNAMSIZ
#endif

__XTC_BEGIN_C
struct if_nameindex {
  unsigned int if_index;
  char *if_name;
};

/* A machine may lack these even where its header has them, so ours always take their place. */
void if_freenameindex(struct if_nameindex *);
char *if_indextoname(unsigned int, char *);
struct if_nameindex *if_nameindex(void);
unsigned int if_nametoindex(const char *);
__XTC_END_C

#endif
