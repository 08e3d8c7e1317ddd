// syslog. Nothing reaches the log of this machine; LOG_PERROR still shows a message.
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "format.h"
#include "serve.h"

static const char *name = "syslog";
static int options, mask = irix_LOG_UPTO(irix_LOG_DEBUG);

SERVE(void, openlog, const char *given, int wanted, int) {
  name = given ?: name;
  options = wanted;
}

SERVE(void, closelog) {}

SERVE(int, setlogmask, int wanted) {
  int previous = mask;
  mask = wanted ?: mask;
  return previous;
}

SERVE(void, vsyslog, int priority, const char *text, va_list arguments) {
  if (!(options & irix_LOG_PERROR) || !(mask & irix_LOG_MASK(priority & irix_LOG_DEBUG)))
    return;
  fprintf(stderr, options & irix_LOG_PID ? "%s[%d]: " : "%s: ", name, getpid());
  Sink sink{.stream = stderr};
  format(sink, text, arguments);
  fputc('\n', stderr);
}

SERVE_VARIADIC(void, syslog, int priority, const char *text, ...) {
  va_list arguments;
  va_start(arguments, text);
  serve_vsyslog(priority, text, arguments);
  va_end(arguments);
}
