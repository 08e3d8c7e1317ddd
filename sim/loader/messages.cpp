// rld's messages. They never go to stderr, so a load failure without a terminal is silent.
#include <fcntl.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "object.h"
#include "rld.h"

bool insideDlopen;

static const char *programName;
static const char *destination = "/dev/tty";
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

static void log(const char *source, const char *subject, const char *text) {
  int file = open(destination, O_WRONLY | O_APPEND | O_CREAT | O_NOCTTY, 0666);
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

void crash(const char *path, const char *reason) {
  log("irix-sim", path, reason);
  signal(SIGSEGV, SIG_DFL);
  raise(SIGSEGV);
  abort();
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

void unsupported(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  fflush(nullptr);
  dprintf(STDERR_FILENO, "irix-sim: %s\n", formatted(format, arguments));
  va_end(arguments);
  signal(SIGABRT, SIG_DFL);
  abort();
}
