/* Another name for the macros of a device's number. */
#include <sys/mkdev.h>
