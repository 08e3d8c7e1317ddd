/* An older name. */
#include <termios.h>
