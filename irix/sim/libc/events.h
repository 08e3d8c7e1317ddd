#pragma once

#include <signal.h>

#include "irix.h"

/// IRIX's request for a notification, as glibc takes it.
sigevent hostEvent(const irix_sigevent &irix);
