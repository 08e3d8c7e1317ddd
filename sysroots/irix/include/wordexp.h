/* Expanding words, for which libc starts a shell. */
#ifndef __IRIX_WORDEXP_H
#define __IRIX_WORDEXP_H

#include <internal/base.h>

/* measured */
#define WRDE_APPEND 0x1
#define WRDE_DOOFFS 0x2
#define WRDE_NOCMD 0x4
#define WRDE_REUSE 0x8
#define WRDE_SHOWERR 0x10
#define WRDE_UNDEF 0x20
#define WRDE_BADVAL (-3)

/* guessed: which error has each of libc's other numbers, and POSIX's members in POSIX's order */
#define WRDE_BADCHAR (-2)
#define WRDE_CMDSUB (-4)
#define WRDE_NOSPACE (-5)
#define WRDE_SYNTAX (-6)

typedef struct {
  size_t we_wordc;
  char **we_wordv;
  size_t we_offs;
  void *__reserved[8];
} wordexp_t;

__IRIX_BEGIN_C
int wordexp(const char *, wordexp_t *, int);
void wordfree(wordexp_t *);
__IRIX_END_C

#endif
