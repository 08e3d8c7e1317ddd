// Draws in a colour that the server names, and reads the pixels back.
#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <X11/keysym.h>
#include <assert.h>

int main(void) {
  Display *display = XOpenDisplay(NULL);
  assert(display);
  XColor colour, exact;
  assert(XAllocNamedColor(display, DefaultColormap(display, 0), "orange", &colour, &exact));
  Pixmap canvas = XCreatePixmap(display, DefaultRootWindow(display), 8, 8, 24);
  GC pen = XCreateGC(display, canvas, GCForeground, &(XGCValues){.foreground = colour.pixel});
  XFillRectangle(display, canvas, pen, 0, 0, 8, 8);
  assert(XGetPixel(XGetImage(display, canvas, 0, 0, 8, 8, AllPlanes, ZPixmap), 3, 3) == 0xffa500);
  return XStringToKeysym("eacute") != XK_eacute;
}
