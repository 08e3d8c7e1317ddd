#include <stdio.h>

/* Clang may inline a function that is defined in the same file, so call through pointers. */
typedef const char *function(void);

const char *everywhere(void) { return "second"; }
const char *in_both_libraries(void) { return "second"; }
const char *only_here(void) { return "second"; }
__attribute__((visibility("protected"))) const char *kept(void) { return "second"; }
int table[3] = {1, 2, 3};

function *in_data[] = {everywhere, in_both_libraries, only_here, kept};
int *last = &table[2];
int (*library_puts)(const char *) = puts;

function *from_got(int which) {
  return which == 0 ? everywhere : which == 1 ? in_both_libraries : which == 2 ? only_here : kept;
}
