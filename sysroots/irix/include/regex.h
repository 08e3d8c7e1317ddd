/* Regular expressions. */
#ifndef __IRIX_REGEX_H
#define __IRIX_REGEX_H

#include <sys/types.h>

/* measured */
#define REG_EXTENDED 1
#define REG_ICASE 2
#define REG_NOSUB 4
#define REG_NEWLINE 8

#define REG_NOTBOL 1
#define REG_NOTEOL 2

#define REG_NOMATCH 1
#define REG_BADPAT 2
#define REG_ECOLLATE 3
#define REG_ECTYPE 4
#define REG_EESCAPE 5
#define REG_ESUBREG 6
#define REG_EBRACK 7
#define REG_EPAREN 8
#define REG_EBRACE 9
#define REG_BADBR 10
#define REG_ERANGE 11
#define REG_ESPACE 12
#define REG_BADRPT 13

/* measured: 16 bytes. The rest is room to spare. */
typedef struct {
  int __magic;
  size_t re_nsub;
  void *__reserved[6];
} regex_t;

/* measured: 32 bits. sourced (mogrix) for n32.
   guessed: as wide as a pointer in n64 */
typedef ssize_t regoff_t;

typedef struct {
  regoff_t rm_so;
  regoff_t rm_eo;
} regmatch_t;

__IRIX_BEGIN_C

int regcomp(regex_t *, const char *, int);
size_t regerror(int, const regex_t *, char *, size_t);
int regexec(const regex_t *, const char *, size_t, regmatch_t *, int);
void regfree(regex_t *);

__IRIX_END_C

#endif
