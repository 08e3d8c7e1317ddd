// Makes an atom through the cache of Xmu, and asks the server for its name.
#include <X11/Xmu/Atoms.h>
#include <X11/Xmu/CharSet.h>
#include <assert.h>

int main(void) {
  Display *display = XOpenDisplay(NULL);
  assert(display);
  Atom atom = XmuInternAtom(display, XmuMakeAtom("\311T\311"));
  return XmuCompareISOLatin1(XGetAtomName(display, atom), "\351t\351");
}
