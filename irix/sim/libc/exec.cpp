// Starting programs. An IRIX program gets a simulator of its own, and any other is the host's.
#include <alloca.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "helper.h"
#include "loader/rld.h"
#include "process.h"
#include "serve.h"

using List = char *const *;

static size_t length(List list) {
  size_t count = 0;
  while (list && list[count])
    count++;
  return count;
}

/// Runs `runner first`, with the arguments after argv[0], and with the `added` variables.
static int runThrough(const char *runner, const char *first, List arguments, List environment,
                      List added = nullptr) {
  size_t count = length(arguments), variables = length(environment), more = length(added);
  auto **all = static_cast<const char **>(alloca((count + 3) * sizeof(char *)));
  all[0] = runner, all[1] = first, all[2] = nullptr;
  if (count)
    memcpy(all + 2, arguments + 1, count * sizeof(char *));
  auto **wider = static_cast<const char **>(alloca((variables + more + 1) * sizeof(char *)));
  memcpy(wider, environment, variables * sizeof(char *));
  memcpy(wider + variables, added, more * sizeof(char *));
  wider[variables + more] = nullptr;
  return execve(runner, const_cast<List>(all), const_cast<List>(wider));
}

static char *variable(const char *name, const char *value) {
  char *text;
  if (value && asprintf(&text, "%s=%s", name, value) < 0)
    abort();
  return value ? text : nullptr;
}

SERVE(int, execve, const char *path, List arguments, List environment) {
  FileKind kind = classifyProgram(path);
  if (kind == FileKind::Foreign)
    return execve(path, arguments, environment);
  if (access(path, X_OK) != 0)
    return -1;
  if (kind == FileKind::OtherAbi)
    return fail(ENOEXEC);
  char *added[] = {variable("IRIX_SIM_ARGV0", length(arguments) ? arguments[0] : path),
                   variable("IRIX_SIM_QEMU", qemuPath), variable("IRIX_SIM_XTC", xtcPath), nullptr};
  runThrough(launcherPath, path, arguments, environment, added);
  for (char *each : added)
    free(each);
  return -1;
}

SERVE(int, execv, const char *path, List arguments) {
  return serve_execve(path, arguments, environ);
}

static int runProgramOrScript(const char *path, List arguments) {
  serve_execv(path, arguments);
  if (errno == ENOEXEC && classifyProgram(path) == FileKind::Foreign)
    runThrough("/bin/sh", path, arguments, environ);
  return -1;
}

SERVE(int, execvp, const char *name, List arguments) {
  if (strchr(name, '/'))
    return runProgramOrScript(name, arguments);
  const char *folders = getenv("PATH") ?: "/usr/sbin:/usr/bin:/bin";
  char *path = static_cast<char *>(alloca(strlen(folders) + strlen(name) + 3));
  int error = ENOENT;
  for (;; folders++) {
    int size = strcspn(folders, ":");
    sprintf(path, "%.*s/%s", size ?: 1, size ? folders : ".", name);
    runProgramOrScript(path, arguments);
    if (errno != ENOENT && errno != ENOTDIR)
      error = errno;
    if (!*(folders += size))
      return fail(error);
  }
}

/// Gathers the arguments up to the null pointer. `run` gets them, and whatever follows.
template <class Run> static int withList(const char *first, va_list arguments, Run run) {
  va_list copy;
  va_copy(copy, arguments);
  size_t count = 1;
  for (const char *next = first; next; next = va_arg(copy, const char *))
    count++;
  va_end(copy);
  auto **list = static_cast<char **>(alloca(count * sizeof(char *)));
  list[0] = const_cast<char *>(first);
  for (size_t i = 1; i < count; i++)
    list[i] = va_arg(arguments, char *);
  return run(list, arguments);
}

SERVE_VARIADIC(int, execl, const char *path, const char *first, ...) {
  auto run = [&](List list, va_list) { return serve_execv(path, list); };
  WITH_ARGUMENTS(first, withList(first, arguments, run));
}

SERVE_VARIADIC(int, execlp, const char *name, const char *first, ...) {
  auto run = [&](List list, va_list) { return serve_execvp(name, list); };
  WITH_ARGUMENTS(first, withList(first, arguments, run));
}

SERVE_VARIADIC(int, execle, const char *path, const char *first, ...) {
  auto run = [&](List list, va_list rest) { return serve_execve(path, list, va_arg(rest, List)); };
  WITH_ARGUMENTS(first, withList(first, arguments, run));
}
