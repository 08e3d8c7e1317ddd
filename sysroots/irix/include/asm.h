/* Macros for assembly. */
#include <sys/asm.h>
