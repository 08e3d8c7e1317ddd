/* Message catalogues. */
#ifndef __IRIX_NL_TYPES_H
#define __IRIX_NL_TYPES_H

#include <internal/base.h>

typedef int nl_item;
typedef struct __irix_catalogue *nl_catd;

/* measured */
#define NL_CAT_LOCALE 1

/* guessed: System V's value */
#define NL_SETD 1

__IRIX_BEGIN_C

int catclose(nl_catd);
char *catgets(nl_catd, int, int, const char *);
nl_catd catopen(const char *, int);

__IRIX_END_C

#endif
