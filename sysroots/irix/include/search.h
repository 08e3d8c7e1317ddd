/* Searching lists and trees. */
#ifndef __IRIX_SEARCH_H
#define __IRIX_SEARCH_H

#include <internal/base.h>

typedef enum { preorder, postorder, endorder, leaf } VISIT;

__IRIX_BEGIN_C

void *lfind(const void *, const void *, size_t *, size_t, int (*)(const void *, const void *));
void *lsearch(const void *, void *, size_t *, size_t, int (*)(const void *, const void *));
void *tdelete(const void *, void **, int (*)(const void *, const void *));
void *tfind(const void *, void *const *, int (*)(const void *, const void *));
void *tsearch(const void *, void **, int (*)(const void *, const void *));
void twalk(const void *, void (*)(const void *, VISIT, int));

__IRIX_END_C

#endif
