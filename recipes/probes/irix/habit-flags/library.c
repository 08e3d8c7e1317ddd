#include <stdio.h>

int level = 1;
int *const volatile to_level = &level;
const char *const words[] = {"zero", "one", "two"};

__attribute__((constructor)) static void start(void) { puts("library constructor"); }

const char *library_level(void) { return words[*to_level]; }
