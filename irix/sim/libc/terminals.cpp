// Terminals.
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <termios.h>
#include <unistd.h>

#include "files.h"
#include "translate.h"

// Linux on MIPS took its modes, and the places of all but two characters, from IRIX.
ASSERT_SAME(IMAXBEL);
ASSERT_SAME(TAB3);
ASSERT_SAME(CLOCAL);
ASSERT_SAME(IEXTEN);
ASSERT_SAME(TOSTOP);
ASSERT_SAME(B38400);
ASSERT_SAME(VMIN);
ASSERT_SAME(VLNEXT);
ASSERT_SAME(TCSAFLUSH);
ASSERT_SAME(TCIOFLUSH);
ASSERT_SAME(TCION);

FORWARD(ctermid, grantpt, ptsname, tcdrain, tcflow, tcflush, tcgetpgrp, tcgetsid, tcsendbreak,
        tcsetpgrp, unlockpt)

SERVE(int, ttyname_r, int file, char *name, size_t room) {
  return toIrixError(ttyname_r(file, name, room));
}

/// Where in c_cflag each speed is.
enum { outputShift = 0, inputShift = 16 };

template <int shift> static irix_speed_t getSpeed(const struct irix_termios *modes) {
  return modes->irix_c_cflag >> shift & irix_CBAUD;
}

template <int shift> static int setSpeed(struct irix_termios *modes, irix_speed_t speed) {
  if (speed > irix_CBAUD)
    return fail(EINVAL);
  modes->irix_c_cflag = (modes->irix_c_cflag & ~(irix_CBAUD << shift)) | speed << shift;
  return 0;
}

SERVE_AS(cfgetispeed, irix_cfgetispeed, getSpeed<inputShift>)
SERVE_AS(cfgetospeed, irix_cfgetospeed, getSpeed<outputShift>)
SERVE_AS(cfsetispeed, irix_cfsetispeed, setSpeed<inputShift>)
SERVE_AS(cfsetospeed, irix_cfsetospeed, setSpeed<outputShift>)

SERVE(int, tcgetattr, int file, struct irix_termios *modes) {
  termios host;
  if (tcgetattr(file, &host) != 0)
    return -1;
  struct irix_termios &irix = *modes = {};
  TO_IRIX(c_iflag), TO_IRIX(c_oflag), TO_IRIX(c_cflag), TO_IRIX(c_lflag);
  setSpeed<inputShift>(modes, getSpeed<outputShift>(modes));
  memcpy(irix.irix_c_cc, host.c_cc, VLNEXT + 1);
  if (host.c_lflag & ICANON) {
    irix.irix_c_cc[irix_VEOF] = host.c_cc[VEOF];
    irix.irix_c_cc[irix_VEOL] = host.c_cc[VEOL];
  }
  return 0;
}

SERVE(int, tcsetattr, int file, int when, const struct irix_termios *modes) {
  termios host;
  if (tcgetattr(file, &host) != 0)
    return -1;
  const struct irix_termios &irix = *modes;
  TO_HOST(c_iflag), TO_HOST(c_oflag), TO_HOST(c_lflag);
  host.c_cflag = irix.irix_c_cflag & ~(irix_CBAUD << inputShift);
  cc_t least = host.c_cc[VMIN], time = host.c_cc[VTIME];
  memcpy(host.c_cc, irix.irix_c_cc, VLNEXT + 1);
  if (host.c_lflag & ICANON) {
    host.c_cc[VEOF] = irix.irix_c_cc[irix_VEOF], host.c_cc[VMIN] = least;
    host.c_cc[VEOL] = irix.irix_c_cc[irix_VEOL], host.c_cc[VTIME] = time;
  }
  return tcsetattr(file, when, &host);
}

SERVE(char *, _getpty, int *master, int flags, mode_t mode, int) {
  if ((*master = posix_openpt(hostOpenFlags(flags) | O_NOCTTY)) < 0)
    return nullptr;
  char *name = unlockpt(*master) == 0 ? ptsname(*master) : nullptr;
  return name && chmod(name, mode) == 0 ? name : (close(*master), nullptr);
}
