#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/select.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

static void report(pid_t child) {
  int status = -1;
  int same = waitpid(child, &status, 0) == child;
  if (WIFEXITED(status))
    printf("child %d exited with %d\n", same, WEXITSTATUS(status));
  if (WIFSIGNALED(status))
    printf("child %d died of signal %d\n", same, WTERMSIG(status));
}

static int readable(int fd, int seconds) {
  fd_set set;
  FD_ZERO(&set);
  FD_SET(fd, &set);
  int count = select(fd + 1, &set, NULL, NULL, &(struct timeval){.tv_sec = seconds});
  return count == 1 && FD_ISSET(fd, &set);
}

static void run_again(const char *program) {
  int ends[2];
  pipe(ends);
  printf("readable at first: %d\n", readable(ends[0], 0));
  pid_t child = fork();
  if (child == 0) {
    char *environment[] = {"WORD=environment", NULL};
    dup2(ends[1], STDOUT_FILENO);
    execle(program, program, "argument", (char *)NULL, environment);
    _exit(1);
  }
  close(ends[1]);
  printf("readable later: %d\n", readable(ends[0], 60));
  char text[64] = "";
  read(ends[0], text, sizeof text - 1);
  printf("the child says %s", text);
  report(child);
}

static void kill_child(void) {
  pid_t child = fork();
  while (child == 0)
    pause();
  int status;
  printf("without waiting: %d\n", (int)waitpid(child, &status, WNOHANG));
  kill(child, SIGKILL);
  report(child);
  int result = wait(&status);
  printf("no more children: %d, errno %d\n", result, errno);
}

int main(int argc, char **argv) {
  if (argc > 1) {
    printf("%s and %s\n", argv[1], getenv("WORD"));
    return 3;
  }
  run_again(argv[0]);
  kill_child();
  return 0;
}
