/* System V's name for part of <signal.h>. */
#include <signal.h>
