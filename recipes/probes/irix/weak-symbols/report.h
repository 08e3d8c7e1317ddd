#include <stdio.h>

extern int no_data __attribute__((weak));
extern void no_function(void) __attribute__((weak));
extern int no_hidden __attribute__((weak, visibility("hidden")));
/* The program is not linked with the library that defines this. */
extern int provided __attribute__((weak));

static void *volatile in_data[] = {&no_data, no_function, &no_hidden, &provided};

static int value_at(const int *address) { return address ? *address : -1; }

static void report(const char *who) {
  printf("%s, GOT: %lu %lu %lu %d\n", who, (unsigned long)&no_data, (unsigned long)no_function,
         (unsigned long)&no_hidden, value_at(&provided));
  printf("%s, data: %lu %lu %lu %d\n", who, (unsigned long)in_data[0], (unsigned long)in_data[1],
         (unsigned long)in_data[2], value_at(in_data[3]));
  if (no_function)
    no_function();
}
