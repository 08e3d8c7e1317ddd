/* System V's name for part of <sys/signal.h>. */
#include <sys/signal.h>
