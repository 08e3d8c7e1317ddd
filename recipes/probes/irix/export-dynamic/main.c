#include <dlfcn.h>
#include <stdio.h>

int host_total = 100;
int host_add(int n) { return host_total += n; }

int main(void) {
  void *plugin = dlopen("libplugin.so", RTLD_NOW);
  if (!plugin) {
    puts(dlerror());
    return 1;
  }
  int (*run)(void) = (int (*)(void))dlsym(plugin, "plugin_run");
  printf("plugin: %d\n", run());

  int *total = dlsym(dlopen(NULL, RTLD_NOW), "host_total");
  printf("dlsym: %d\n", total ? *total : -1);
  return 0;
}
