// Cuts a window to a shape, and asks the server what is left of it.
#include <X11/Xlib.h>
#include <X11/extensions/shape.h>
#include <assert.h>

int main(void) {
  Display *display = XOpenDisplay(NULL);
  assert(display);
  Window window = XCreateSimpleWindow(display, DefaultRootWindow(display), 0, 0, 99, 99, 0, 0, 0);
  XRectangle cut = {5, 6, 30, 40};
  XShapeCombineRectangles(display, window, ShapeBounding, 0, 0, &cut, 1, ShapeSet, Unsorted);
  int count, order;
  XRectangle *left = XShapeGetRectangles(display, window, ShapeBounding, &count, &order);
  return !(count == 1 && left->y == 6 && left->width == 30);
}
