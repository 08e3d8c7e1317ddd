#include <dlfcn.h>
#include <errno.h>
#include <iconv.h>
#include <ifaddrs.h>
#include <limits.h>
#include <locale.h>
#include <net/if.h>
#include <netinet/in.h>
#include <nl_types.h>
#include <proj.h>
#include <pty.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <stropts.h>
#include <sys/cachectl.h>
#include <sys/timeb.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
#include <wordexp.h>

static void list_interfaces(void) {
  struct ifaddrs *all = NULL;
  char name[IF_NAMESIZE];
  getifaddrs(&all);
  for (const struct ifaddrs *each = all; each; each = each->ifa_next) {
    const struct sockaddr_in *address = (void *)each->ifa_addr, *mask = (void *)each->ifa_netmask;
    if (each->ifa_flags & IFF_LOOPBACK && address->sin_addr.s_addr == INADDR_LOOPBACK)
      printf("loopback %x %d\n", mask ? mask->sin_addr.s_addr : 0,
             !strcmp(if_indextoname(if_nametoindex(each->ifa_name), name), each->ifa_name));
  }
  freeifaddrs(all);
  struct if_nameindex *names = if_nameindex();
  printf("first index %u\n", names->if_index);
  if_freenameindex(names);
}

static void expand_words(void) {
  wordexp_t words;
  printf("words %d", wordexp("a 'b c'", &words, 0));
  printf(" %d %s", (int)words.we_wordc, words.we_wordv[1]);
  printf(" %d%d%d\n", wordexp("a|b", &words, 0) == WRDE_BADCHAR,
         wordexp("`a`", &words, WRDE_NOCMD) == WRDE_CMDSUB,
         wordexp("'a", &words, 0) == WRDE_SYNTAX);
}

static void use_terminal(void) {
  int master, slave;
  char text[8] = "";
  printf("pair %d", openpty(&master, &slave, NULL, NULL, NULL));
  // A stream finds no such module. Any other file refuses the request.
  printf(" %d\n", ioctl(slave, I_FIND, "none") != 1 && isastream(slave) >= 0);
  fflush(stdout);
  // It calls login_tty.
  if (forkpty(&master, NULL, NULL, NULL) == 0)
    write(STDOUT_FILENO, tcgetpgrp(STDIN_FILENO) == getpid() ? "leads" : "follows", 5),
        read(STDIN_FILENO, text, 1), _exit(0);
  read(master, text, 5);
  write(master, "\n", 1);
  wait(NULL);
  puts(text);
}

int main(void) {
  list_interfaces();
  expand_words();
  use_terminal();

  char latin[4] = "", *in = "\xc3\xa9", *out = latin;
  iconv(iconv_open("ISO-8859-1", "utf-8"), &in, &(size_t){2}, &out, &(size_t){sizeof latin});
  printf("converted %x\n", *latin);
  printf("flushed %d %d\n", cacheflush(latin, 4, ICACHE), cacheflush(latin, 4, DCACHE));
  // jr $ra; li $v0, 42. No processor of SGI's can forbid running a page that can be read.
  void *code = memcpy(malloc(8), (unsigned[]){0x03e00008, 0x2402002a}, 8);
  cacheflush(code, 8, BCACHE);
  printf("ran from the heap %d\n", ((int (*)(void))code)());
  system("echo 1 found >messages; gencat catalogue messages");
  printf("message %s\n", catgets(catopen("./catalogue", 0), NL_SETD, 1, "missing"));
  // EUC for Taiwan has the longest characters. Not every machine has it.
  setlocale(LC_CTYPE, "zh_TW");
  printf("longest character %d\n", MB_CUR_MAX <= MB_LEN_MAX);
  printf("no project %d\n", getdfltprojuser("no such user") == -1);
  int has_address = 1, has_time = 1;
#if _MIPS_SIM != _ABIO32
  Dl_info place;
  has_address =
      dladdr((void *)main, &place) && (char *)place.dli_fbase < (char *)main && *place.dli_fname;
  struct timeb now;
  has_time = !ftime(&now) && now.millitm < 1000 && time(NULL) - now.time + 1u < 60;
#endif
  printf("address %d, time %d\n", has_address, has_time);
  return 0;
}
