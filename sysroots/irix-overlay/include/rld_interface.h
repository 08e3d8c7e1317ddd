#ifndef __XTC_RLD_INTERFACE_H
#define __XTC_RLD_INTERFACE_H

#include <xtc/prelude.h>

#include_next <rld_interface.h>

/* A program comes here to write its own dladdr, which must not clash with that of <dlfcn.h>. */
#define dladdr __own_dladdr

#endif
