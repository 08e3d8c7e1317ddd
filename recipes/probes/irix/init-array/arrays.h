#include <stdio.h>

#define ARRAY(name, where, ...)                                                                    \
  __attribute__((used, section(where))) static void (*name[])(void) = {__VA_ARGS__}

static void early(void) { puts(WHO " early"); }
static void first(void) { puts(WHO " first"); }
static void second(void) { puts(WHO " second"); }
__attribute__((constructor(300))) static void middle(void) { puts(WHO " middle"); }

ARRAY(init, ".init_array", first, second);
ARRAY(init_early, ".init_array.200", early);
/* These run backwards. */
ARRAY(fini, ".fini_array", first, second);
