#include "shapes.h"

#include <cstdio>
#include <dlfcn.h>
#include <typeinfo>

extern "C" int relay(int (*callback)());

int main() {
  Shape *shape = makeSquare();
  std::printf("down cast: %d sides\n", dynamic_cast<Square *>(shape)->sides());
  std::printf("cross cast: %s\n", dynamic_cast<Named *>(shape)->name);
  std::printf("type: %s, same: %d\n", typeid(*shape).name(), typeid(*shape) == typeid(Square));
  delete shape;

  try {
    throwSquare();
  } catch (const Named &named) {
    std::printf("caught by second base: %s\n", named.name);
  }
  std::printf("caught in the library: %d\n", catchError([] { throw Error<int>{41}; }));
  try {
    relay([] { return throwError(42), 0; });
  } catch (const Error<int> &error) {
    std::printf("through C: %d\n", error.code);
  }

  void *plugin = dlopen("libplugin.so", RTLD_NOW);
  if (!plugin) {
    std::puts(dlerror());
    return 1;
  }
  try {
    reinterpret_cast<void (*)()>(dlsym(plugin, "throwTriangle"))();
  } catch (const Shape &caught) {
    std::printf("from the plugin: %s, %d sides\n", dynamic_cast<const Named &>(caught).name,
                caught.sides());
    try {
      std::printf("%d\n", dynamic_cast<const Square &>(caught).sides());
    } catch (const std::bad_cast &error) {
      std::puts(error.what());
    }
  }
}
