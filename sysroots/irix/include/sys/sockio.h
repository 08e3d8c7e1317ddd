/* System V's name for the requests to sockets. */
#include <net/soioctl.h>
