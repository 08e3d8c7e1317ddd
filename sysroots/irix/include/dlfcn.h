/* Loading libraries. IRIX has no dladdr, RTLD_DEFAULT or RTLD_NEXT. */
#ifndef __IRIX_DLFCN_H
#define __IRIX_DLFCN_H

#include <internal/base.h>

/* measured */
#define RTLD_LAZY 1
#define RTLD_NOW 2
#define RTLD_GLOBAL 4
#define RTLD_LOCAL 0

__IRIX_BEGIN_C

int dlclose(void *);
char *dlerror(void);
void *dlopen(const char *, int);
void *dlsym(void *, const char *);

__IRIX_END_C

#endif
