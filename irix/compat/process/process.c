#include "process.h"
#include "compat.h"

XTC_SHARED union process_room __xtc_process;
