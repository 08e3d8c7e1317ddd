// rld's messages. They never go to stderr, so a load failure without a terminal is silent.
#include <fcntl.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "death.h"
#include "helper.h"
#include "object.h"
#include "rld.h"

bool insideDlopen;

static const char *programName;
static constexpr char terminal[] = "/dev/tty";
static const char *destination = terminal;
static thread_local char *lastError;
static thread_local bool errorPending;

void startMessages(const char *program) {
  programName = program;
  const char *arguments = getenv("_RLD_ARGS");
  if (!arguments)
    return;
  for (char *word = strtok(strdup(arguments), " \t"); word; word = strtok(nullptr, " \t"))
    if (strcmp(word, "-log") == 0)
      if (char *file = strtok(nullptr, " \t"))
        destination = file;
}

static char *held;

void showHeldMessages() {
  if (held)
    dprintf(STDERR_FILENO, "%s", held);
  held = nullptr;
}

static void log(const char *source, const char *subject, const char *text) {
  if (xtcPath && destination == terminal) {
    char *earlier = held;
    if (asprintf(&held, "%s%5d:%s: %s: %s: %s\n", earlier ?: "", getpid(), programName, source,
                 subject, text) < 0)
      abort();
    free(earlier);
    return;
  }
  int file = open(destination,
                  O_WRONLY | O_APPEND | O_NOCTTY | (destination == terminal ? 0 : O_CREAT), 0666);
  if (file < 0)
    return;
  dprintf(file, "%5d:%s: %s: %s: %s\n", getpid(), programName, source, subject, text);
  close(file);
}

static char *formatted(const char *format, va_list arguments) {
  char *text;
  if (vasprintf(&text, format, arguments) < 0)
    abort();
  return text;
}

void report(const char *level, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  char *text = formatted(format, arguments);
  va_end(arguments);
  if (insideDlopen)
    setDlerror("%5d:%s: rld: %s: %s", getpid(), programName, level, text);
  else
    log("rld", level, text);
  free(text);
}

void note(const char *path, const char *text) { log("irix-sim", path, text); }

/// With no log and no terminal, rld's silence would leave a crash without a cause.
static void explain(const char *path, const char *text) {
  if (destination == terminal)
    dprintf(STDERR_FILENO, "irix-sim: %s: %s\n", path, text);
  else
    note(path, text);
}

static thread_local const Activity *current;

Activity::Activity(const char *path, const char *failure)
    : path(path), failure(failure), outer(current) {
  current = this;
}

Activity::~Activity() { current = outer; }

bool explainFault() {
  showHeldMessages();
  if (current)
    explain(current->path, current->failure);
  return current;
}

void crash(const char *path, const char *reason) {
  Activity activity(path, reason);
  dieBy(SIGSEGV);
}

void setDlerror(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  free(lastError);
  lastError = formatted(format, arguments);
  errorPending = true;
  va_end(arguments);
}

char *takeDlerror() {
  char *error = errorPending ? lastError : nullptr;
  errorPending = false;
  return error;
}
