/* System V's name for part of <sys/ioctl.h>. */
#include <sys/ioctl.h>
