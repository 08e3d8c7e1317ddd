#include "compat.h"

#include <termios.h>

XTC_API int cfsetspeed(struct termios *modes, speed_t speed) {
  return cfsetispeed(modes, speed) ?: cfsetospeed(modes, speed);
}
