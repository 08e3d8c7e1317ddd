#ifndef __XTC_LOCALE_H
#define __XTC_LOCALE_H

#include <xtc/prelude.h>

#include_next <locale.h>

#if __XTC_EXTENSIONS
#include <xlocale.h>
#endif

#endif
