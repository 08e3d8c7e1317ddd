// The structures of the protocol must have the sizes that they have on the wire.
#include <X11/Xproto.h>
#include <X11/extensions/shapeproto.h>
#include <assert.h>

#define CHECK(name) assert(sizeof(name) == sz_##name)

int main(void) {
  CHECK(xConnSetup);
  CHECK(xCreateWindowReq);
  CHECK(xEvent);
  CHECK(xQueryFontReply);
  CHECK(xShapeRectanglesReq);
}
