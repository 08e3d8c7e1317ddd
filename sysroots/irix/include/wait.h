/* System V's name. */
#include <sys/wait.h>
