#include "compat.h"

#include <dlfcn.h>
#include <stddef.h>

// It comes second, because it hides the declaration of dladdr.
#include <rld_interface.h>
#undef dladdr

#if _MIPS_SIM != _ABIO32
XTC_API int dladdr(const void *address, Dl_info *details) {
  return _rld_new_interface(_RLD_DLADDR, address, details) != NULL;
}
#endif
