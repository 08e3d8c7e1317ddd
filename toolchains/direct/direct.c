// Preloaded into a build's shells and tools, this lets them start target programs like any other:
// a file for another processor, or for Windows, goes to the runner that XTC_RUNNER names.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <elf.h>
#include <fcntl.h>
#include <limits.h>
#include <link.h>
#include <spawn.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

typedef char *const *List;

extern const ElfW(Ehdr) __ehdr_start;

static char *runner;
static typeof(execve) *real_execve;
static typeof(execvpe) *real_execvpe;
static typeof(posix_spawn) *real_posix_spawn, *real_posix_spawnp;

// Early, since a program may clear its environment, and a child of vfork must not call dlsym.
__attribute__((constructor)) static void start(void) {
  const char *named = getenv("XTC_RUNNER");
  runner = named ? strdup(named) : NULL;
  real_execve = dlsym(RTLD_NEXT, "execve");
  real_execvpe = dlsym(RTLD_NEXT, "execvpe");
  real_posix_spawn = dlsym(RTLD_NEXT, "posix_spawn");
  real_posix_spawnp = dlsym(RTLD_NEXT, "posix_spawnp");
}

static bool is_program(const char *path) {
  struct stat status;
  return stat(path, &status) == 0 && S_ISREG(status.st_mode) && access(path, X_OK) == 0;
}

// A machine also has programs of its narrower kin, such as the 32-bit Wine.
static bool runs_here(int machine) {
  const int own = __ehdr_start.e_machine;
  return machine == own || (machine == EM_386 && own == EM_X86_64) ||
         (machine == EM_ARM && own == EM_AARCH64);
}

static bool is_foreign_binary(const char *path) {
  ElfW(Ehdr) header;
  int file = runner && is_program(path) ? open(path, O_RDONLY | O_CLOEXEC) : -1;
  if (file < 0)
    return false;
  bool whole = read(file, &header, sizeof header) == sizeof header;
  close(file);
  if (whole && !memcmp(header.e_ident, "MZ", 2) && memchr(&header, 0, sizeof header))
    return true;
  return whole && !memcmp(header.e_ident, ELFMAG, SELFMAG) && !runs_here(header.e_machine);
}

// The first line of a script, which names its interpreter and perhaps one argument for that.
struct script {
  char line[256];
  char *interpreter, *argument;
};

static bool is_foreign_script(const char *path, struct script *script) {
  int file = runner && is_program(path) ? open(path, O_RDONLY | O_CLOEXEC) : -1;
  if (file < 0)
    return false;
  ssize_t size = read(file, script->line, sizeof script->line - 1);
  close(file);
  if (size < 3 || memcmp(script->line, "#!", 2) != 0)
    return false;
  script->line[size] = 0;
  script->line[strcspn(script->line, "\n")] = 0;
  char *rest = script->line + 2 + strspn(script->line + 2, " \t");
  char *interpreter = strsep(&rest, " \t");
  if (!is_foreign_binary(interpreter))
    return false;
  rest = rest ? rest + strspn(rest, " \t") : NULL;
  script->interpreter = interpreter, script->argument = rest && *rest ? rest : NULL;
  return true;
}

// `script` has no interpreter unless the file is one.
static bool is_foreign(const char *path, struct script *script) {
  script->interpreter = NULL;
  return is_foreign_binary(path) || is_foreign_script(path, script);
}

// The file that execvp would start.
static const char *search(const char *name, char found[PATH_MAX]) {
  const char *folders = strchr(name, '/') ? NULL : getenv("PATH");
  while (folders) {
    int size = strcspn(folders, ":");
    snprintf(found, PATH_MAX, "%.*s/%s", size ?: 1, size ? folders : ".", name);
    if (is_program(found))
      return found;
    folders = folders[size] ? folders + size + 1 : NULL;
  }
  return strchr(name, '/') ? name : "";
}

static size_t length(List list) {
  size_t count = 0;
  while (list && list[count])
    count++;
  return count;
}

enum { RunnerWords = 6 };

// `all` needs room for length(arguments) + RunnerWords.
static List through_runner(char **all, const char *path, const struct script *script,
                           List arguments) {
  size_t count = 0;
  all[count++] = runner;
  if (length(arguments) > 0 && !script->interpreter) {
    all[count++] = "--argv0";
    all[count++] = arguments[0];
  }
  all[count++] = "--";
  if (script->interpreter)
    all[count++] = script->interpreter;
  if (script->interpreter && script->argument)
    all[count++] = script->argument;
  all[count++] = (char *)path;
  for (size_t i = 1; i < length(arguments); i++)
    all[count++] = arguments[i];
  all[count] = NULL;
  return all;
}

int execve(const char *path, List arguments, List environment) {
  struct script script;
  if (!is_foreign(path, &script))
    return real_execve(path, arguments, environment);
  char *all[length(arguments) + RunnerWords];
  return real_execve(runner, through_runner(all, path, &script, arguments), environment);
}

int execvpe(const char *name, List arguments, List environment) {
  char found[PATH_MAX];
  const char *path = search(name, found);
  return is_foreign(path, &(struct script){0}) ? execve(path, arguments, environment)
                                               : real_execvpe(name, arguments, environment);
}

int posix_spawn(pid_t *child, const char *path, const posix_spawn_file_actions_t *actions,
                const posix_spawnattr_t *attributes, List arguments, List environment) {
  char *all[length(arguments) + RunnerWords];
  struct script script;
  if (is_foreign(path, &script))
    arguments = through_runner(all, path, &script, arguments), path = runner;
  return real_posix_spawn(child, path, actions, attributes, arguments, environment);
}

int posix_spawnp(pid_t *child, const char *name, const posix_spawn_file_actions_t *actions,
                 const posix_spawnattr_t *attributes, List arguments, List environment) {
  char found[PATH_MAX];
  const char *path = search(name, found);
  return is_foreign(path, &(struct script){0})
             ? posix_spawn(child, path, actions, attributes, arguments, environment)
             : real_posix_spawnp(child, name, actions, attributes, arguments, environment);
}

// libc's own forms of these would reach its execve without passing through the one above.

int execv(const char *path, List arguments) { return execve(path, arguments, environ); }
int execvp(const char *name, List arguments) { return execvpe(name, arguments, environ); }

static int exec_list(typeof(execve) *exec, bool has_environment, const char *path,
                     const char *first, va_list rest) {
  va_list copy;
  va_copy(copy, rest);
  size_t count = 1;
  while (va_arg(copy, char *))
    count++;
  va_end(copy);
  char *arguments[count + 1];
  arguments[0] = (char *)first;
  for (size_t i = 1; i <= count; i++)
    arguments[i] = va_arg(rest, char *);
  return exec(path, arguments, has_environment ? va_arg(rest, List) : environ);
}

#define WITH_LIST(name, exec, has_environment)                                                     \
  int name(const char *path, const char *first, ...) {                                             \
    va_list rest;                                                                                  \
    va_start(rest, first);                                                                         \
    int result = exec_list(exec, has_environment, path, first, rest);                              \
    va_end(rest);                                                                                  \
    return result;                                                                                 \
  }

WITH_LIST(execl, execve, false)
WITH_LIST(execle, execve, true)
WITH_LIST(execlp, execvpe, false)
