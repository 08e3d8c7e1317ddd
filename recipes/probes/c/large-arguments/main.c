#include <stdarg.h>
#include <stdio.h>

enum { COUNT = 65536 };
struct image {
  double scale;
  int pixels[COUNT];
  char last;
};

static void show(int before, struct image *image, double after) {
  printf("%d %g %d %d %d %g\n", before, image->scale, image->pixels[0], image->pixels[COUNT - 1],
         image->last, after);
  image->last = 0;
}

__attribute__((weak)) void named(int before, struct image copy, double after) {
  show(before, &copy, after);
}

__attribute__((weak)) void variadic(int before, ...) {
  va_list list;
  va_start(list, before);
  struct image copy = va_arg(list, struct image);
  show(before, &copy, va_arg(list, double));
  va_end(list);
}

int main(void) {
  struct image local = {2.5, {3, [COUNT - 1] = 4}, 5};
  named(1, local, 6.5);
  variadic(7, local, 8.5);
}
