/* Names for the registers, in assembly. */
#include <sys/regdef.h>
