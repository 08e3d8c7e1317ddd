// Generators, character classes, options and the limits of libc's tables.
#include <ctype.h>
#include <langinfo.h>
#include <locale.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <wchar.h>

static void nothing(void) {}
static void handler(int number) { printf("caught %d\n", number); }

int main(void) {
  printf("unseeded %d %ld %ld\n", rand(), random(), lrand48());
  srand(7), srandom(7), srand48(7);
  printf("seeded %d %ld %ld\n", rand(), random(), lrand48());

  for (const char *c = "aZ5 \t!\xe9"; *c; c++)
    printf("%02x: %d %d %d %d %d %d %02x\n", *c, isalpha(*c), isxdigit(*c), isspace(*c),
           isprint(*c), ispunct(*c), iscntrl(*c), toupper(*c));
  printf("btowc(EOF) %ld, wctob(256) %d\n", (long)btowc(EOF), wctob(256));
  printf("%s %s ", setlocale(LC_ALL, NULL), setlocale(LC_ALL, "nowhere"));
  printf("%s|%s|%s\n", nl_langinfo(CODESET), nl_langinfo(D_T_FMT), nl_langinfo(YESSTR));

  char *arguments[] = {"name", "-ab", "value", "-x", "operand", "-a", NULL};
  opterr = 0;
  for (int option; (option = getopt(6, arguments, "ab:")) != -1;)
    printf("option %c\n", option);
  printf("stopped at %d\n", optind);

  signal(SIGUSR1, handler);
  raise(SIGUSR1);
  printf("the handler was reset: %d\n", signal(SIGUSR1, SIG_IGN) == SIG_DFL);
  signal(SIGQUIT, handler);
  raise(SIGQUIT);
  printf("the handler was reset: %d\n", signal(SIGQUIT, SIG_IGN) == SIG_DFL);
  printf("SIGSEGV starts as the default: %d\n", signal(SIGSEGV, SIG_DFL) == SIG_DFL);

  int room = 0;
  while (room < 100 && atexit(nothing) == 0)
    room++;
  printf("atexit is full before 40: %d\n", room < 40);
}
