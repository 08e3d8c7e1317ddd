/* The control register of the floating-point unit, which software for SGI machines sets. */
#ifndef __IRIX_SYS_FPU_H
#define __IRIX_SYS_FPU_H

#include <internal/base.h>

/* The layout is the processor's. The names are those that Tcl uses. */
union fpc_csr {
  unsigned int fc_word;
  struct {
    unsigned int : 7;
    unsigned int flush : 1;
    unsigned int : 22;
    unsigned int rounding_mode : 2;
  } fc_struct;
};

__IRIX_BEGIN_C

unsigned int get_fpc_csr(void);
unsigned int set_fpc_csr(unsigned int);

__IRIX_END_C

#endif
