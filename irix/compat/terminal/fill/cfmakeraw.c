#include "compat.h"

#include <termios.h>

XTC_API void cfmakeraw(struct termios *modes) {
  modes->c_iflag &= ~(IGNBRK | BRKINT | PARMRK | ISTRIP | INLCR | IGNCR | ICRNL | IXON);
  modes->c_oflag &= ~OPOST;
  modes->c_lflag &= ~(ECHO | ECHONL | ICANON | ISIG | IEXTEN);
  modes->c_cflag = (modes->c_cflag & ~(CSIZE | PARENB)) | CS8;
  modes->c_cc[VMIN] = 1;
  modes->c_cc[VTIME] = 0;
}
