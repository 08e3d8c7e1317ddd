#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

int main(int argc, char **argv) {
  sigset_t set, ignored;
  if (argc > 1) {
    sigprocmask(SIG_BLOCK, NULL, &set);
    printf("child: blocked %d, own group %d, closed %d\n", sigismember(&set, SIGUSR1),
           getpgrp() == getpid(), fcntl(9, F_GETFD) < 0);
    return 7;
  }
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  dup2(STDOUT_FILENO, 9);
  posix_spawn_file_actions_addclose(&actions, 9);
  posix_spawn_file_actions_addchdir(&actions, ".");
  posix_spawn_file_actions_addfchdir(&actions, open(".", O_RDONLY));
  // The low numbers are those that posix_spawn itself is using.
  for (int file = 4; file < 7; file++)
    posix_spawn_file_actions_addopen(&actions, file, "output", O_WRONLY | O_CREAT, 0600);
  posix_spawn_file_actions_adddup2(&actions, 5, STDOUT_FILENO);

  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigemptyset(&set);
  sigaddset(&set, SIGUSR1);
  posix_spawnattr_setsigmask(&attributes, &set);
  posix_spawnattr_setsigdefault(&attributes, &set);
  posix_spawnattr_setpgroup(&attributes, 0);
  posix_spawnattr_setschedpolicy(&attributes, SCHED_RR);
  posix_spawnattr_setschedparam(&attributes, &(struct sched_param){5});
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETPGROUP);
  short flags;
  int policy, status;
  pid_t group, child;
  struct sched_param schedule;
  posix_spawnattr_getflags(&attributes, &flags);
  posix_spawnattr_getpgroup(&attributes, &group);
  posix_spawnattr_getschedpolicy(&attributes, &policy);
  posix_spawnattr_getschedparam(&attributes, &schedule);
  posix_spawnattr_getsigmask(&attributes, &set);
  posix_spawnattr_getsigdefault(&attributes, &ignored);
  printf("kept %d %d %d %d\n", flags & POSIX_SPAWN_SETPGROUP && !group, policy == SCHED_RR,
         schedule.sched_priority, !memcmp(&set, &ignored, sizeof set));

  char *arguments[] = {argv[0], "child", NULL}, line[80] = "";
  // A folder that may not be searched would give another error.
  setenv("PATH", "/bin", 1);
  printf("missing: %s\n",
         strerror(posix_spawnp(&child, "no such program", &actions, NULL, arguments, environ)));
  printf("started: %d\n", posix_spawn(&child, argv[0], &actions, &attributes, arguments, environ));
  waitpid(child, &status, 0);
  fgets(line, sizeof line, fopen("output", "r"));
  printf("%sstatus %d\n", line, WEXITSTATUS(status));
  int ends[2];
  pipe(ends);
  fflush(stdout);
  if (fork() == 0)
    _exit(daemon(1, 1) || write(ends[1], getsid(0) == getpid() ? "y" : "n", 1) != 1);
  close(ends[1]);
  printf("a daemon leads its session: %d\n", read(ends[0], line, 1) == 1 && *line == 'y');
  return posix_spawn_file_actions_destroy(&actions) || posix_spawnattr_destroy(&attributes);
}
