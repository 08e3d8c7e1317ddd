#ifndef __XTC_TERMIOS_H
#define __XTC_TERMIOS_H

#include <xtc/prelude.h>

#include_next <termios.h>

#if __XTC_EXTENSIONS
__XTC_BEGIN_C
void cfmakeraw(struct termios *);
int cfsetspeed(struct termios *, speed_t);
__XTC_END_C
#endif

#endif
