/* An older name. */
#include <syslog.h>
