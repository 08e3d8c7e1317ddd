/* IRIX's headers must use the compiler's va_list, and expect to find it declared. */
#ifndef __XTC_VA_LIST_H
#define __XTC_VA_LIST_H

#define __need_va_list
#include <stdarg.h>
#ifndef _VA_LIST_
#define _VA_LIST_
#endif

#endif
