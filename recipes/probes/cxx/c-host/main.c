#include <dlfcn.h>
#include <stdio.h>

typedef int Thrower(int);
typedef int Relay(Thrower *, int);

// The addition keeps this frame on the stack during the call.
static int relay(Thrower *thrower, int value) { return thrower(value) + 1000; }

int main(void) {
  for (int round = 1; round <= 2; round++) {
    void *plugin = dlopen("libplugin.so", RTLD_NOW);
    if (!plugin) {
      puts(dlerror());
      return 1;
    }
    int (*run)(Relay *, int) = (int (*)(Relay *, int))dlsym(plugin, "run");
    printf("caught %d\n", run(relay, round));
    printf("dlclose: %d\n", dlclose(plugin));
  }
  return 0;
}
