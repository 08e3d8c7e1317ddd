#include "helper.h"

#include <alloca.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

const char *xtcPath;

static const char *offeredPath;
static char **offeredArguments;
static sigset_t firstMask;

void offerToXtc(const char *path, char **arguments) {
  offeredPath = path;
  offeredArguments = arguments;
  sigprocmask(SIG_SETMASK, nullptr, &firstMask);
}

void keepProgram() { offeredPath = nullptr; }

void handOverToXtc() {
  if (!offeredPath || !xtcPath)
    return;
  const char *start[] = {xtcPath, "run",      "--from-build", "--argv0", offeredArguments[0],
                         "--",    offeredPath};
  size_t count = 1;
  while (offeredArguments[count])
    count++;
  auto *all = static_cast<char *>(alloca(sizeof start + count * sizeof(char *)));
  memcpy(all, start, sizeof start);
  memcpy(all + sizeof start, offeredArguments + 1, count * sizeof(char *));
  // The runner has passed these folders on under another name, and xtc must load nothing from them.
  unsetenv("LD_LIBRARY_PATH");
  sigprocmask(SIG_SETMASK, &firstMask, nullptr);
  execv(xtcPath, reinterpret_cast<char **>(all));
}
