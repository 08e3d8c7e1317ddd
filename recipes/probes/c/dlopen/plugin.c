#include <stdio.h>

int plugin_total = 40;

int plugin_add(int amount) { return plugin_total += amount; }

__attribute__((constructor)) static void start(void) { puts("plugin starts"); }
__attribute__((destructor)) static void stop(void) { puts("plugin stops"); }
