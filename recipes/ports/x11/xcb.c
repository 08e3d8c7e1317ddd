// Stores a property on the server, and reads it back.
#include <assert.h>
#include <string.h>
#include <xcb/xcb.h>

int main(void) {
  xcb_connection_t *server = xcb_connect(NULL, NULL);
  assert(!xcb_connection_has_error(server));
  xcb_window_t root = xcb_setup_roots_iterator(xcb_get_setup(server)).data->root;
  const uint32_t numbers[] = {1, 0x01020304};
  xcb_change_property(server, XCB_PROP_MODE_REPLACE, root, XCB_ATOM_NOTICE, XCB_ATOM_CARDINAL, 32,
                      2, numbers);
  xcb_get_property_cookie_t asked =
      xcb_get_property(server, 1, root, XCB_ATOM_NOTICE, XCB_ATOM_CARDINAL, 0, 2);
  xcb_get_property_reply_t *reply = xcb_get_property_reply(server, asked, NULL);
  return memcmp(xcb_get_property_value(reply), numbers, sizeof numbers) != 0;
}
