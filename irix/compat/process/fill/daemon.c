#include "compat.h"

#include <fcntl.h>
#include <unistd.h>

XTC_API int daemon(int keeps_directory, int keeps_streams) {
  pid_t child = fork();
  if (child > 0)
    _exit(0);
  if (child < 0 || setsid() < 0 || (!keeps_directory && chdir("/")))
    return -1;
  if (keeps_streams)
    return 0;
  int null = open("/dev/null", O_RDWR);
  for (int file = STDIN_FILENO; file <= STDERR_FILENO; file++)
    if (null < 0 || dup2(null, file) < 0)
      return -1;
  return null > STDERR_FILENO ? close(null) : 0;
}
