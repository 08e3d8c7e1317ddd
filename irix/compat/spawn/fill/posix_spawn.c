// A child that fails writes its error into a pipe, which a successful exec closes.
#include "../actions.h"
#include "compat.h"
#include "descriptors.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

static int set_schedule(const posix_spawnattr_t *wanted) {
#ifdef _POSIX_PRIORITY_SCHEDULING
  if (wanted->__flags & POSIX_SPAWN_SETSCHEDULER)
    return sched_setscheduler(0, wanted->__schedpolicy, &wanted->__schedparam) < 0;
  return sched_setparam(0, &wanted->__schedparam);
#else
  (void)wanted;
  return xtc_fail(ENOSYS);
#endif
}

// Returns whether it failed, as the next function does.
static bool set_attributes(const posix_spawnattr_t *wanted) {
  int flags = wanted->__flags;
  for (int number = 1; number < NSIG; number++) {
    struct sigaction action;
    bool is_reset =
        flags & POSIX_SPAWN_SETSIGDEF && sigismember(&wanted->__sigdefault, number) == 1;
    if (!sigaction(number, NULL, &action) && action.sa_handler != SIG_DFL &&
        (is_reset || action.sa_handler != SIG_IGN))
      signal(number, SIG_DFL);
  }
  return (flags & POSIX_SPAWN_SETSID && setsid() < 0) ||
         (flags & POSIX_SPAWN_SETPGROUP && setpgid(0, wanted->__pgroup)) ||
         (flags & (POSIX_SPAWN_SETSCHEDPARAM | POSIX_SPAWN_SETSCHEDULER) && set_schedule(wanted)) ||
         (flags & POSIX_SPAWN_RESETIDS && (setegid(getgid()) || seteuid(getuid())));
}

static bool act(const struct __xtc_file_action *action) {
  int file = action->file, opened;
  switch (action->kind) {
  case OPEN:
    close(file);
    opened = open(action->path, action->flags, action->mode);
    return opened < 0 ||
           (opened != file && (dup3(opened, file, action->flags & O_CLOEXEC) < 0 || close(opened)));
  case CLOSE:
    return close(file), false;
  case COPY:
    return dup2(action->source, file) < 0 || fcntl(file, F_SETFD, 0);
  case GO_TO_PATH:
    return chdir(action->path);
  case GO_TO_FILE:
    return fchdir(file);
  }
}

// Unlike execvp, it passes an environment, and does not hand a file without "#!" to the shell.
static int search(const char *name, char *const *arguments, char *const *environment) {
  if (!*name || strchr(name, '/'))
    return execve(name, arguments, environment);
  int error = ENOENT;
  for (const char *folders = getenv("PATH") ?: "/usr/sbin:/usr/bsd:/sbin:/usr/bin";; folders++) {
    char path[PATH_MAX];
    size_t length = strcspn(folders, ":");
    if (length + strlen(name) + 2 <= sizeof path) {
      stpcpy(stpcpy(mempcpy(path, folders, length), length ? "/" : ""), name);
      execve(path, arguments, environment);
      if (__xtc_errno() == EACCES)
        error = EACCES;
      else if (__xtc_errno() != ENOENT && __xtc_errno() != ENOTDIR)
        return -1;
    }
    if (!*(folders += length))
      return xtc_fail(error);
  }
}

struct launch {
  int (*execute)(const char *, char *const *, char *const *);
  const char *path;
  const posix_spawn_file_actions_t *actions;
  const posix_spawnattr_t *attributes;
  char *const *arguments, *const *environment;
};

static _Noreturn void become(struct launch launch, int report, const sigset_t *mask) {
  const posix_spawnattr_t *attributes = launch.attributes ?: &(const posix_spawnattr_t){0};
  bool failed = set_attributes(attributes);
  for (int i = 0; !failed && launch.actions && i < launch.actions->__count; i++) {
    const struct __xtc_file_action *action = &launch.actions->__list[i];
    while (action->file == report || action->source == report) {
      int moved = fcntl(report, F_DUPFD_CLOEXEC, report + 1);
      close(report);
      if ((report = moved) < 0)
        _exit(127);
    }
    failed = act(action);
  }
  if (!failed) {
    sigprocmask(SIG_SETMASK,
                attributes->__flags & POSIX_SPAWN_SETSIGMASK ? &attributes->__sigmask : mask, NULL);
    launch.execute(launch.path, launch.arguments, launch.environment ?: environ);
  }
  write(report, &(int){__xtc_errno()}, sizeof(int));
  _exit(127);
}

static int spawn(pid_t *result, struct launch launch) {
  int ends[2], error = 0;
  if (pipe2(ends, O_CLOEXEC))
    return __xtc_errno();
  sigset_t mask = block_signals();
  pid_t child = fork();
  if (child == 0)
    close(ends[0]), become(launch, ends[1], &mask);
  close_quietly(ends[1]);
  if (child < 0)
    error = __xtc_errno();
  else if (read(ends[0], &error, sizeof error) > 0)
    waitpid(child, NULL, 0);
  else if (result)
    *result = child;
  close(ends[0]);
  sigprocmask(SIG_SETMASK, &mask, NULL);
  return error;
}

XTC_API int posix_spawn(pid_t *child, const char *path, const posix_spawn_file_actions_t *actions,
                        const posix_spawnattr_t *attributes, char *const *arguments,
                        char *const *environment) {
  return spawn(child, (struct launch){execve, path, actions, attributes, arguments, environment});
}

XTC_API int posix_spawnp(pid_t *child, const char *name, const posix_spawn_file_actions_t *actions,
                         const posix_spawnattr_t *attributes, char *const *arguments,
                         char *const *environment) {
  return spawn(child, (struct launch){search, name, actions, attributes, arguments, environment});
}
