// The interfaces that have an IPv4 address. The index of one is its place in the kernel's list.
#include "compat.h"
#include "descriptors.h"

#include <errno.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>

enum { MOST_ADDRESSES = 256 };

struct entry {
  struct ifaddrs shown;
  struct ifreq address, mask, peer;
};

static struct sockaddr *ask(int socket, int request, struct ifreq *answer,
                            const struct ifreq *about) {
  *answer = *about;
  if (ioctl(socket, request, answer))
    return NULL;
  answer->ifr_addr.sa_family = AF_INET;
  return &answer->ifr_addr;
}

static void describe(int socket, struct entry *entry) {
  struct ifreq flags = entry->address;
  struct ifaddrs *shown = &entry->shown;
  shown->ifa_name = entry->address.ifr_name;
  shown->ifa_addr = &entry->address.ifr_addr;
  shown->ifa_flags = ioctl(socket, SIOCGIFFLAGS, &flags) ? 0 : (unsigned short)flags.ifr_flags;
  shown->ifa_netmask = ask(socket, SIOCGIFNETMASK, &entry->mask, &entry->address);
  if (shown->ifa_flags & (IFF_BROADCAST | IFF_POINTOPOINT))
    shown->ifa_dstaddr =
        ask(socket, shown->ifa_flags & IFF_BROADCAST ? SIOCGIFBRDADDR : SIOCGIFDSTADDR,
            &entry->peer, &entry->address);
}

XTC_API int getifaddrs(struct ifaddrs **result) {
  struct ifreq all[MOST_ADDRESSES];
  struct ifconf list = {.ifc_len = sizeof all, .ifc_req = all};
  int asker = socket(AF_INET, SOCK_DGRAM, 0);
  if (asker < 0 || ioctl(asker, SIOCGIFCONF, &list))
    return close_quietly(asker);
  size_t count = list.ifc_len / sizeof *all;
  struct entry *entries = count ? calloc(count, sizeof *entries) : NULL;
  if (count && !entries)
    return close_quietly(asker);
  for (size_t i = 0; i < count; i++) {
    entries[i].address = all[i];
    entries[i].shown.ifa_next = i + 1 < count ? &entries[i + 1].shown : NULL;
    describe(asker, &entries[i]);
  }
  *result = (struct ifaddrs *)entries;
  return close(asker);
}

XTC_API void freeifaddrs(struct ifaddrs *list) { free(list); }

// Returns 0 if the list has no such name.
static unsigned index_in(const struct if_nameindex *list, const char *name) {
  while (list->if_index && strcmp(list->if_name, name))
    list++;
  return list->if_index;
}

XTC_API struct if_nameindex *if_nameindex(void) {
  struct ifaddrs *addresses;
  if (getifaddrs(&addresses))
    return NULL;
  struct {
    struct if_nameindex list[MOST_ADDRESSES + 1];
    char names[MOST_ADDRESSES][IF_NAMESIZE];
  } *all = calloc(1, sizeof *all);
  unsigned count = 0;
  for (const struct ifaddrs *each = addresses; all && each; each = each->ifa_next)
    if (!index_in(all->list, each->ifa_name)) {
      strlcpy(all->names[count], each->ifa_name, IF_NAMESIZE);
      all->list[count] = (struct if_nameindex){count + 1, all->names[count]};
      count++;
    }
  freeifaddrs(addresses);
  return (struct if_nameindex *)all;
}

XTC_API void if_freenameindex(struct if_nameindex *list) { free(list); }

XTC_API unsigned if_nametoindex(const char *name) {
  struct if_nameindex *list = if_nameindex();
  unsigned index = list ? index_in(list, name) : 0;
  free(list);
  return index;
}

XTC_API char *if_indextoname(unsigned index, char *name) {
  struct if_nameindex *list = if_nameindex();
  if (!list)
    return NULL;
  const char *found = index - 1 < MOST_ADDRESSES ? list[index - 1].if_name : NULL;
  name = found ? strcpy(name, found) : NULL;
  free(list);
  if (!name)
    __xtc_set_errno(ENXIO);
  return name;
}
