/* Short options. IRIX has no getopt_long. */
#ifndef __IRIX_GETOPT_H
#define __IRIX_GETOPT_H

#include <internal/base.h>

__IRIX_BEGIN_C

extern char *optarg;
extern int opterr;
extern int optind;
extern int optopt;

int getopt(int, char *const *, const char *);

__IRIX_END_C

#endif
