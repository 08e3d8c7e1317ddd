#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static void modes(void) {
  FILE *file = fopen("new", "wbxe+");
  fputs("kept", file);
  rewind(file);
  printf("read back %c, closes on exec %d\n", getc(file), fcntl(fileno(file), F_GETFD));
  FILE *again = fopen("new", "wx");
  printf("refused %d\n", !again && errno == EEXIST);
  printf("reopening refused %d\n", !freopen("new", "wx", file));
  char text[8] = "";
  puts(fgets(text, sizeof text, fopen64("new", "r")));
}

static void child(void) {
  fflush(stdout);
  pid_t started = vfork();
  if (started == 0)
    _exit(5);
  int status;
  struct rusage usage = {.ru_utime.tv_sec = -1};
  pid_t ended = wait4(started, &status, 0, &usage);
  printf("reaped %d, status %d, timed %d\n", ended == started, WEXITSTATUS(status),
         usage.ru_utime.tv_sec >= 0);
}

int main(int argc, char **argv) {
  modes();
  child();
  const char *name = getprogname();
  printf("named %d\n", argc && *name && !strchr(name, '/') && strstr(argv[0], name));
  printf("%s, %s\n", strsignal(SIGINT), strsignal(SIGRTMIN));
  return 0;
}
