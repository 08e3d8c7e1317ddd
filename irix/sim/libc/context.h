#pragma once

#include <ucontext.h>

#include "irix.h"

/// The state of an interrupted thread in IRIX's two forms, and back: a handler may change it.
void describe(const ucontext_t &host, irix_ucontext_t &irix);
void describe(const ucontext_t &host, const void *faultAddress, irix_sigcontext &irix);
void restore(const irix_ucontext_t &irix, ucontext_t &host);
void restore(const irix_sigcontext &irix, ucontext_t &host);
