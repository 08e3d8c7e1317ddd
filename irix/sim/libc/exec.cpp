// Starting programs. An IRIX program gets a simulator of its own, and any other is the host's.
#include <alloca.h>
#include <fcntl.h>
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

/// A list on the stack of the caller, which may be the child of a threaded program.
struct Words {
  const char **words;
  size_t count = 0;
  void add(const char *word) { words[count++] = word, words[count] = nullptr; }
  void addAll(List list) {
    while (list && *list)
      add(*list++);
  }
  operator List() const { return const_cast<List>(words); }
};
#define WORDS(name, most)                                                                          \
  Words name { static_cast<const char **>(alloca(((most) + 1) * sizeof(char *))) }

static List afterFirst(List arguments) { return length(arguments) ? arguments + 1 : nullptr; }

/// Does what bin/irix-sim does, without a shell. That would drop the variables whose names it
/// cannot spell, such as the functions that bash exports, and needs descriptors of its own.
static int simulate(const char *path, List arguments, List environment) {
  char *made[8] = {}, **next = made;
  auto format = [&](const char *pattern, const char *text) {
    if (asprintf(next, pattern, text) < 0)
      abort();
    return *next++;
  };
  WORDS(variables, length(environment) + 4);
  bool hasPath = false, hasPreload = false;
  for (List each = environment; each && *each; each++) {
    bool *seen = strncmp(*each, "LD_LIBRARY_PATH=", 16) == 0 ? &hasPath
                 : strncmp(*each, "LD_PRELOAD=", 11) == 0    ? &hasPreload
                                                             : nullptr;
    if (!seen)
      variables.add(*each);
    else if (!*seen)
      *seen = true, variables.add(format("IRIX_SIM_%s", *each + strlen("LD_")));
  }
  variables.add(format("IRIX_SIM_ARGV0=%s", length(arguments) ? arguments[0] : path));
  variables.add(format("IRIX_SIM_QEMU=%s", qemuPath));
  if (xtcPath)
    variables.add(format("IRIX_SIM_XTC=%s", xtcPath));
  if (isTracing)
    variables.add("IRIX_SIM_TRACE=1");

  // The loader of glibc lies beside the simulator.
  char *loader = format("%s", simulatorPath);
  strcpy(strrchr(loader, '/') + 1, "ld.so.1");
  WORDS(command, length(arguments) + 8);
  const char *const start[] = {qemuPath, "-cpu", QEMU_CPU, "-L", "/", loader, simulatorPath, path};
  for (const char *word : start)
    command.add(word);
  command.addAll(afterFirst(arguments));
  execve(qemuPath, command, variables);
  for (char *each : made)
    free(each);
  return -1;
}

/// Linux cannot start a script whose interpreter is an IRIX program, so this does it.
static int runForeign(const char *path, List arguments, List environment) {
  char line[256] = {};
  int file = open(path, O_RDONLY | O_NONBLOCK);
  bool isScript = file >= 0 && read(file, line, sizeof line - 1) > 2 && strncmp(line, "#!", 2) == 0;
  if (file >= 0)
    close(file);
  line[strcspn(line, "\n")] = 0;
  char *rest = line + 2 + strspn(line + 2, " \t"), *interpreter = strsep(&rest, " \t");
  if (!isScript || access(path, X_OK) != 0 || classifyProgram(interpreter) != FileKind::Runnable)
    return execve(path, arguments, environment);
  WORDS(command, length(arguments) + 3);
  command.add(interpreter);
  if (rest && *(rest += strspn(rest, " \t")))
    command.add(rest);
  command.add(path);
  command.addAll(afterFirst(arguments));
  return simulate(interpreter, command, environment);
}

static size_t bytesOf(List list) {
  size_t bytes = 0;
  while (list && *list)
    bytes += strlen(*list++) + 1;
  return bytes;
}

SERVE(int, execve, const char *path, List arguments, List environment) {
  if (bytesOf(arguments) + bytesOf(environment) > argumentLimit)
    return access(path, X_OK) != 0 ? -1 : fail(E2BIG);
  FileKind kind = classifyProgram(path);
  if (kind == FileKind::Foreign)
    return runForeign(path, arguments, environment);
  if (access(path, X_OK) != 0)
    return -1;
  if (kind == FileKind::OtherAbi)
    return fail(ENOEXEC);
  return simulate(path, arguments, environment);
}

SERVE(int, execv, const char *path, List arguments) {
  return serve_execve(path, arguments, environ);
}

static int runProgramOrScript(const char *path, List arguments) {
  serve_execv(path, arguments);
  if (errno != ENOEXEC || classifyProgram(path) != FileKind::Foreign)
    return -1;
  WORDS(command, length(arguments) + 2);
  command.add("/bin/sh");
  command.add(path);
  command.addAll(afterFirst(arguments));
  return execve("/bin/sh", command, environ);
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
