#include "compat.h"
#include "descriptors.h"

#include <fcntl.h>
#include <pty.h>
#include <string.h>

XTC_API int openpty(int *master, int *slave, char *name, const struct termios *modes,
                    const struct winsize *size) {
  const char *path = _getpty(master, O_RDWR, 0620, 0);
  if (!path)
    return -1;
  if ((*slave = open(path, O_RDWR | O_NOCTTY)) < 0)
    return close_quietly(*master);
  if ((modes && tcsetattr(*slave, TCSAFLUSH, modes)) || (size && ioctl(*slave, TIOCSWINSZ, size)))
    return close_quietly(*slave), close_quietly(*master);
  if (name)
    strcpy(name, path);
  return 0;
}

// In System V, the leader of a session gets its terminal by opening it.
XTC_API int login_tty(int terminal) {
  setsid();
  const char *path = ttyname(terminal);
  int controlling = path ? open(path, O_RDWR) : -1;
  if (controlling < 0)
    return -1;
  close(controlling);
  for (int file = STDIN_FILENO; file <= STDERR_FILENO; file++)
    if (dup2(terminal, file) < 0)
      return -1;
  return terminal > STDERR_FILENO ? close(terminal) : 0;
}

XTC_API pid_t forkpty(int *master, char *name, const struct termios *modes,
                      const struct winsize *size) {
  int slave;
  if (openpty(master, &slave, name, modes, size))
    return -1;
  pid_t child = fork();
  if (child == 0 && (close(*master) || login_tty(slave)))
    _exit(1);
  if (child != 0)
    close_quietly(slave);
  return child < 0 ? close_quietly(*master) : child;
}
