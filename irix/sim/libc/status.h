#pragma once

#include <sys/stat.h>

#include "irix.h"

struct irix_stat irixStatus(const struct stat &host);
