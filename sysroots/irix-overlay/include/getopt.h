/* No include guard at the top: IRIX's <stdio.h>, <stdlib.h> and <unistd.h> come here too, and a
 * program that includes only those may have a struct option of its own. */
#include <xtc/prelude.h>

#include_next <getopt.h>

#if !defined(__XTC_GETOPT_H) && !defined(__XTC_ONLY_SHORT_OPTIONS)
#define __XTC_GETOPT_H

#define no_argument 0
#define required_argument 1
#define optional_argument 2

__XTC_BEGIN_C

struct option {
  const char *name;
  int has_arg;
  int *flag;
  int val;
};

int getopt_long(int, char *const *, const char *, const struct option *, int *);
int getopt_long_only(int, char *const *, const char *, const struct option *, int *);

__XTC_END_C

#endif
