#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>

static void *require(void *result) {
  if (!result) {
    printf("failed: %s\n", dlerror());
    exit(1);
  }
  return result;
}

static void report_failure(const char *what, void *result) {
  int explained = dlerror() != NULL;
  printf("%s: null %d, explained %d, cleared %d\n", what, !result, explained, dlerror() == NULL);
}

int main(void) {
  void *plugin = require(dlopen("libplugin.so", RTLD_NOW | RTLD_GLOBAL));
  int (*add)(int) = (int (*)(int))require(dlsym(plugin, "plugin_add"));
  int *total = require(dlsym(plugin, "plugin_total"));
  printf("function gives %d\n", add(2));
  printf("variable holds %d\n", *total);

  void *user = require(dlopen("libuser.so", RTLD_LAZY));
  printf("a later library gives %d\n", ((int (*)(void))require(dlsym(user, "user_add_ten")))());
  printf("closing it gives %d\n", dlclose(user));

  report_failure("missing symbol", dlsym(plugin, "no_such_symbol"));
  report_failure("missing library", dlopen("libnosuch.so", RTLD_NOW));
  printf("closing the plugin gives %d\n", dlclose(plugin));
  return 0;
}
